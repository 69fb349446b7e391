// Turns the preprocessed stages of a pack's program into GLSL that a core profile accepts.
#pragma once

#include "glsl/caps.h"
#include "glsl/preprocess.h"
#include "glsl/program.h"

// What a fragment's alpha must satisfy, against the reference, for it to be kept.
typedef enum {
    ALPHA_ALWAYS,
    ALPHA_NEVER,
    ALPHA_LESS,
    ALPHA_EQUAL,
    ALPHA_LEQUAL,
    ALPHA_GREATER,
    ALPHA_NOTEQUAL,
    ALPHA_GEQUAL,
} AlphaTest;

typedef struct {
    // NULL where the program lacks the stage. A fragment stage with no vertex stage gets a pass-through one.
    const GlslUnit *units[SHADER_STAGE_COUNT];
    const Caps *caps;
    Str common_prelude;   // shaders/host/common.glsl
    Str geometry_prelude; // the file of shaders/host/ that supplies the vertex stage's inputs; empty for compute
    AlphaTest alpha_test; // applied, as in Iris, only if the shader writes gl_FragColor or gl_FragData[0]
    float alpha_reference;
    bool masks_branches;   // tune for a driver that runs both sides of a branch
    bool carries_uniforms; // hand the fragment stage its uniforms as flat varyings
    // The GLSL type of a uniform, sampler or image that the host supplies, or NULL. Asked about names that are used
    // but not declared. May be NULL.
    const char *(*host_uniform_type)(void *context, const char *name);
    void *context;
    // Whether a sampler reads one of the pack's buffers, which may hold packed integers. May be NULL.
    bool (*is_buffer)(const char *sampler);
} GlslRewriteParams;

// The program is in the arena and points into the sources, but not into the units. Every repair is reported as a lint.
// STATUS_PACK_FAULT if a unit failed or has no main(). STATUS_UNSUPPORTED, with "glsl-unsupported" naming the feature
// and its place, if the code needs more than `caps` offers.
Status glsl_rewrite(const GlslRewriteParams *params, Arena *arena, Diags *diags, GlslProgram *out);
