// The resource packs' textures on the GPU, uploaded on first use and kept when the shader pack changes.
#pragma once

#include "resources/resources.h"

#include <glad/gl.h>

typedef struct Materials Materials;

typedef struct {
    GLuint texture;
    int width, height;
    bool found;
} MaterialTexture;

Materials *materials_create(Resources *resources);
void materials_destroy(Materials *materials);

// A path as in props/batch.h. Without such a texture or map, a neutral one: white, a flat normal, or no specular.
MaterialTexture materials_texture(Materials *materials, const char *path, TextureMap map);
// Brings the atlases' animated sprites to this tick.
void materials_animate(Materials *materials, int64_t tick);
