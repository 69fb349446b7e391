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
    int file_pixels;
    bool opaque;
    Text bytes;              // a small file, kept from measuring until it is decoded
    Sheet sheets[MAP_COUNT]; // kept only if animated
} AtlasSprite;

// Sets the size from the file's header.
void sprite_measure(const Stack *stack, AtlasSprite *sprite);
// Decodes a map and returns its levels at tick 0.
Atlas sprite_load(const Stack *stack, AtlasSprite *sprite, TextureMap map);
// For a loaded map.
bool sprite_changes(const AtlasSprite *sprite, TextureMap map, int64_t from, int64_t to);
// For a loaded map that is animated.
Atlas sprite_at_tick(const AtlasSprite *sprite, TextureMap map, int64_t tick);
void sprite_free(AtlasSprite *sprite);
