// The blocks around the eye that have a prop, found again only when the world or the eye's section changes.
#pragma once

#include "props/scene.h"

typedef struct {
    FoundBlock *blocks;
    uint64_t key;
} NearbyBlocks;

// The search's context is the scene, and its centre is filled in. The result is an stb_ds array in which
// the blocks of one state lie together, so that they can share a batch.
const FoundBlock *nearby_blocks(NearbyBlocks *nearby, const PropScene *scene, BlockSearch search);
void nearby_free(NearbyBlocks *nearby);
