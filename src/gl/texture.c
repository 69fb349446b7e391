#include "gl/texture.h"

GLuint gl_texture_create(const GlTextureParams *params) {
    GLenum target = params->target ? params->target : GL_TEXTURE_2D;
    GLint format = (GLint)params->internal_format;
    const int *size = params->size;
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(target, texture);

    GLint filter = params->linear ? GL_LINEAR : GL_NEAREST;
    GLint wrap = params->repeat && target != GL_TEXTURE_RECTANGLE ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_R, wrap);

    if (target == GL_TEXTURE_1D)
        glTexImage1D(target, 0, format, size[0], 0, params->pixel_format, params->pixel_type, params->pixels);
    else if (target == GL_TEXTURE_3D)
        glTexImage3D(target, 0, format, size[0], size[1], size[2], 0, params->pixel_format, params->pixel_type,
                     params->pixels);
    else
        glTexImage2D(target, 0, format, size[0], size[1], 0, params->pixel_format, params->pixel_type, params->pixels);
    return texture;
}

GLuint gl_texture_from_image(const Image *image, bool linear, bool repeat) {
    return gl_texture_create(&(GlTextureParams){
        .internal_format = GL_RGBA8,
        .pixel_format = GL_RGBA,
        .pixel_type = GL_UNSIGNED_BYTE,
        .size = {image->width, image->height},
        .pixels = image->pixels,
        .linear = linear,
        .repeat = repeat,
    });
}

void gl_texture_bind(int unit, GLenum target, GLuint texture, GLuint sampler) {
    enum { SPARE_UNIT = 47 }; // the last that OpenGL 3.3 promises
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
    glBindSampler(unit, sampler);
    glActiveTexture(GL_TEXTURE0 + SPARE_UNIT);
}
