// Which textures go into the atlas: those in block/, and any other that a user's block model names.
#pragma once

#include "resources/atlas.h"

// Adds the placeholder and a sprite for each, without sizes or places.
void atlas_gather(BlockAtlas *atlas);
