// Works out a GlslOutline from the globals as they were written. Private to the glsl module.
#pragma once

#include "glsl/draft.h"

typedef struct {
    const Declaration *global;
    uint64_t head_shape, value_shape; // of its text before its initializer or body, and from there on
    size_t value_start, value_end;    // in the text
} WrittenGlobal;

// `written` is an stb_ds array in the order of the text. Leaves the outline's `shape` to the caller.
GlslOutline outline_shader(Draft *draft, const WrittenGlobal *written, Arena *arena);
