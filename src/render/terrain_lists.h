// Turns what the culler keeps into the draws of each pass and layer.
#pragma once

#include "render/terrain_cull.h"
#include "render/terrain_store.h"

// A zeroed TerrainLists is empty.
typedef struct {
    DrawList draws[TERRAIN_PASS_COUNT][LAYER_COUNT];
    uint64_t shadow_revision;
} TerrainLists;

void lists_build(TerrainLists *lists, TerrainStore *store, const Culler *culler);
void lists_free(TerrainLists *lists);
