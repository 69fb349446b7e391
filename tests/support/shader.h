// Rewrites a program given as text.
#pragma once

#include "glsl/rewrite.h"

typedef struct {
    const char *vertex, *tess_control, *tess_evaluation, *geometry, *fragment, *compute; // shaders/a.vsh and so on
    const char *library;                                                                 // shaders/lib.glsl
    const Caps *caps;     // NULL for OpenGL 3.3 with no extension
    AlphaTest alpha_test; // against 0.5
    bool tuned;           // for llvmpipe
} ShaderTexts;

typedef struct {
    Status status;
    GlslProgram program;
    Diags *diags;
    Arena arena;
    GlslLexicon *lexicon;
    GlslSource *sources[SHADER_STAGE_COUNT + 1];
} Rewritten;

// For a fullscreen pass. The host supplies `frameCounter` and `texture`.
Rewritten shader_rewrite(const ShaderTexts *texts);
void rewritten_free(Rewritten *rewritten);
#define REWRITE(...) shader_rewrite(&(ShaderTexts){__VA_ARGS__})

bool rewritten_has(const Rewritten *rewritten, ShaderStage stage, const char *text);
// NULL if it is not listed.
const GlslUniform *rewritten_uniform(const Rewritten *rewritten, const char *linked_name);
