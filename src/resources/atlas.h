// Lays all block textures out on one page and paints it.
#pragma once

#include "resources/sprite.h"

typedef struct {
    const Stack *stack;
    Jobs *jobs;
    Arena arena;
    AtlasSprite **sprites;
    const AtlasSprite *placeholder;
    Map sprite_by_name;               // by PackFile name
    Map file_by_alias;                // from atlases/blocks.json
    size_t folder_count, alias_count; // that those files have asked for
    int width, height;
    Atlas maps[MAP_COUNT]; // without levels until painted
} BlockAtlas;

// Paints the colour map. The layout depends only on the textures' names and sizes. Must be freed even on failure.
bool atlas_build(BlockAtlas *atlas, const Stack *stack, Jobs *jobs);
void atlas_free(BlockAtlas *atlas);
// Does nothing the second time.
void atlas_paint(BlockAtlas *atlas, TextureMap map);

// By id: "block/stone". NULL if there is none.
const AtlasSprite *atlas_find(const BlockAtlas *atlas, Str id);
// Just inside the sprite's edges, so that rounding never reaches a neighbour.
Sprite atlas_bounds(const BlockAtlas *atlas, const AtlasSprite *sprite);
// The layer that the texels between two opposite corners need. Both are in 0..1 across the sprite.
Layer atlas_layer(const BlockAtlas *atlas, const AtlasSprite *sprite, const float from[2], const float to[2]);
