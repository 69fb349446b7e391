// A plan's program on the GPU, with each uniform tied to where its value lives.
#pragma once

#include "pack/custom_uniforms.h"
#include "pack/plan.h"
#include "render/program_cache.h"

typedef struct {
    const char *linked_name;
    GLint location;
    UniformType type;
    const void *value;
    bool per_draw, animates;
} UniformSlot;

typedef struct {
    const PlanProgram *plan;
    GLuint id;
    UniformSlot *uniforms; // stb_ds array
    int *units;            // for each of the plan's bindings, its texture or image unit; -1 if the driver dropped it
} Program;

// Both must keep their addresses for as long as the program lives.
typedef struct {
    const Uniforms *host;
    const CustomValue *custom; // stb_ds array
} UniformSources;

// False if it does not build.
bool program_create(Program *program, const PlanProgram *plan, ProgramCache *cache, UniformSources sources,
                    Diags *diags);
void program_destroy(Program *program, ProgramCache *cache);

// Makes it current, with the uniforms' present values.
void program_use(const Program *program);
// Of the values that hold for a whole frame.
uint64_t program_hash_uniforms(const Program *program, uint64_t hash);
bool program_reads(const Program *program, const void *value);

// What its triangles are drawn as: GL_PATCHES if it tessellates, else GL_TRIANGLES.
GLenum program_primitive(const PlanProgram *plan);
// Four vertices as a strip.
void program_draw_strip(const PlanProgram *plan, int first);
