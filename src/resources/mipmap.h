// The smaller levels of one sprite. Each sprite is reduced alone, so none bleeds into its neighbours.
#pragma once

#include "resources/resources.h"

// Sprites are multiples of this in size and place, so that each has whole texels on every level.
enum { SPRITE_GRID = 1 << (ATLAS_LEVEL_LIMIT - 1) };

// Takes over the image as level 0.
Atlas mipmap_make(Image image, TextureMap map);
void mipmap_free(Atlas *levels);
