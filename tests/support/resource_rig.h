// Resource packs written by a test. "base" stands in for the built-in pack; "user" and "top" stack over it.
#pragma once

#include "resources/resources.h"
#include "support/test.h"

typedef struct {
    Scratch scratch;
    Diags *diags;
    Blocks *blocks;
    Resources *resources;
} ResourceRig;

// Colours are 0xRRGGBBAA.
enum { RIG_GREY = 0x707070FF, RIG_RED = 0x7F0000FF, RIG_GREEN = 0x00FF00FF, RIG_BLUE = 0x0000FFFF };

// The base starts with the model block/cube, which wears #all, and a grey stone that uses it.
ResourceRig rig_create(void);
void rig_destroy(ResourceRig *rig);

// Paths are "PACK/path", below that pack's assets/minecraft. In text, ' stands for ".
void rig_text(ResourceRig *rig, const char *path, const char *text);
// Takes over the image.
void rig_image(ResourceRig *rig, const char *path, Image image);
Image rig_flat(int width, int height, uint32_t color);
void rig_fill(Image *image, int x, int y, int width, int height, uint32_t color);
// A blockstate and model for a cube that wears block/NAME.
void rig_cube(ResourceRig *rig, const char *pack, const char *name);

// Loads, or loads again, the packs that have been written.
void rig_load(ResourceRig *rig);
const StateModel *rig_state(ResourceRig *rig, const char *state);
// The first model of the first part.
const Model *rig_model(ResourceRig *rig, const char *state);

uint32_t rig_pixel(const Image *image, int x, int y);
// The middle texel of a sprite, by id.
uint32_t rig_sprite_color(ResourceRig *rig, const char *id, TextureMap map, int level);
uint32_t rig_quad_color(ResourceRig *rig, const Quad *quad);
