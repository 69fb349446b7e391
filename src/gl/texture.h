// Making textures. Each call leaves the texture bound to the active unit.
#pragma once

#include "base/image.h"

#include <glad/gl.h>

typedef struct {
    GLenum target; // GL_TEXTURE_2D if 0
    GLenum internal_format, pixel_format, pixel_type;
    int size[3];
    const void *pixels; // NULL leaves the contents undefined
    bool linear, repeat;
} GlTextureParams;

GLuint gl_texture_create(const GlTextureParams *params);
// The top row of the image is v = 0.
GLuint gl_texture_from_image(const Image *image, bool linear, bool repeat);

// Binds for sampling, and leaves active a unit that no program uses, so that making a texture disturbs nothing.
void gl_texture_bind(int unit, GLenum target, GLuint texture, GLuint sampler);
