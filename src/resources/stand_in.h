// Guesses the form and material of a block that no pack has art for, from its name and facts.
#pragma once

#include "resources/atlas.h"

typedef struct {
    const char *like;                       // a block of the same form, or NULL for its collision boxes
    const AtlasSprite *skin;                // what `like` wears, or NULL for its own textures
    const AtlasSprite *sprites[FACE_COUNT]; // what boxes wear; never NULL
} StandIn;

StandIn stand_in_for(const BlockAtlas *atlas, const Blocks *blocks, BlockState state);
