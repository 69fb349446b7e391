// The names of programs, what each falls back to, and which draws what.
#pragma once

#include "glsl/rewrite.h"
#include "pack/plan.h"

// A program that draws geometry.
typedef struct {
    const char *name;
    const char *parent; // NULL at the end of a chain
    Geometry geometry;  // what it mostly draws
} DrawProgram;

// In the order in which their directives are read.
const DrawProgram *draw_program_table(size_t *count);
// NULL if there is none.
const DrawProgram *draw_program_find(Str name);

typedef struct {
    const char *program;
    Geometry geometry;
    float alpha_reference; // fragments whose alpha is above it are kept; 0 for no test
} DrawRule;

const DrawRule *draw_rule(DrawKind kind);

enum { FAMILY_SLOTS = 100 };

typedef struct {
    const char *name;
    const char *texture_stage; // as in texture.<stage>.<sampler>
    int slots;
    bool draws; // has fullscreen programs as well as compute ones
} FamilyInfo;

const FamilyInfo *family_info(Family family);
// With its dot: ".vsh".
const char *shader_extension(ShaderStage stage);
// "gbuffers_water", "composite3", "deferred_a", and those of Distant Horizons and Colorwheel.
bool is_program_name(Str name);
// "; did you mean ...?" or "".
const char *program_name_hint(Str name, Arena *arena);
