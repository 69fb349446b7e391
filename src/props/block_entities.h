// Chests, beds, signs and the other blocks that the game draws apart from the terrain, and beacons' beams.
#pragma once

#include "props/nearby.h"

void props_add_block_entities(const PropScene *scene, NearbyBlocks *nearby);
