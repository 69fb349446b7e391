// Linked programs, shared between renderers so that a reload builds only what changed.
#pragma once

#include "gl/program.h"

// A zeroed one is empty, and it is empty again once every program is released.
typedef struct {
    struct CachedProgram *programs;
} ProgramCache;

// Builds the code unless a program with this key is held. 0 on failure.
GLuint program_cache_acquire(ProgramCache *cache, uint64_t key, const GlslProgram *code, Diags *diags);
void program_cache_release(ProgramCache *cache, GLuint program);
