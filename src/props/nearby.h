// The blocks around the eye that have a prop. A chunk is searched when it comes into reach, and when it changes.
#pragma once

#include "props/scene.h"

typedef struct NearbyChunk NearbyChunk;

// A zeroed one is ready.
typedef struct {
    NearbyChunk *chunks; // a square that wraps around, so that a chunk keeps its place while the eye moves
    int radius, centre_x, centre_z;
    uint64_t world_revision;
    FoundBlock *blocks;
} NearbyBlocks;

// Those within `radius` chunks and the view distance, as an stb_ds array in which the blocks of one state lie together,
// so that they can share a batch. `wanted` is given the scene.
const FoundBlock *nearby_blocks(NearbyBlocks *nearby, const PropScene *scene, int radius,
                                bool (*wanted)(const void *scene, BlockState state));
void nearby_free(NearbyBlocks *nearby);
