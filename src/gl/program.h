// Compiles and links.
#pragma once

#include "glsl/program.h"

#include <glad/gl.h>

// Reports the driver's errors at the author's lines and returns 0 on failure.
GLuint gl_program_build(const GlslProgram *code, Diags *diags);
// Reports nothing, and links nothing.
bool gl_shader_compiles(ShaderStage stage, Str text);
// For our own small programs, which need no rewriting.
GLuint gl_program_from_text(const char *name, Str vertex, Str fragment, Diags *diags);
