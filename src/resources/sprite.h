// One texture of the atlas: its place, and its pixels for each map and tick.
#pragma once

#include "resources/animation.h"
#include "resources/stack.h"

typedef struct {
    Image image;
    Animation animation;
} Sheet;

typedef struct {
    const PackFile *file; // NULL for the placeholder
    int x, y, width, height;
    int file_pixels; // of the map that was measured last
    bool opaque;
    Text bytes;              // a small file, kept from measuring until it is decoded
    Sheet sheets[MAP_COUNT]; // kept only if animated
} AtlasSprite;

// Reads the header of a map's file. The colour's sets the sprite's size.
void sprite_measure(const Stack *stack, AtlasSprite *sprite, TextureMap map);
// Decodes the map that was measured last, or makes a blank one, and returns its levels at tick 0.
Atlas sprite_load(const Stack *stack, AtlasSprite *sprite, TextureMap map, bool blank);
// For a loaded map.
bool sprite_changes(const AtlasSprite *sprite, TextureMap map, int64_t from, int64_t to);
// For a loaded map that is animated.
Atlas sprite_at_tick(const AtlasSprite *sprite, TextureMap map, int64_t tick);
void sprite_free(AtlasSprite *sprite);
