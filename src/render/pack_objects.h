// What a pack brings or asks for beside its buffers: textures, noise, images and storage.
#pragma once

#include "pack/plan.h"

#include <glad/gl.h>

// Set the plan and leave the rest zeroed.
typedef struct {
    const Plan *plan;
    GLuint noise;
    GLuint *textures, *images, *storage; // stb_ds arrays, in the plan's order
} PackObjects;

void pack_objects_free(PackObjects *objects);

GLenum texture_shape_target(TextureShape shape);
// These are uploaded on first use. The texture must be one of the pack's own files.
GLuint pack_objects_noise(PackObjects *objects);
GLuint pack_objects_texture(PackObjects *objects, int index);

// Whether the driver can make them all for a screen of this size. Reports the first that it cannot.
bool pack_objects_fit(const Plan *plan, int width, int height, Diags *diags);
// Makes the images and storage anew, zeroed, for a screen of this size.
void pack_objects_resize(PackObjects *objects, int width, int height);
// Clears the images that ask for it, and binds the storage.
void pack_objects_begin_frame(PackObjects *objects);
// 0 if the pack has no bufferObject of this index.
GLuint pack_objects_storage(const PackObjects *objects, int binding);
