// The demo world: endless, and a pure function of its seed. The scenes hold for every seed.
#pragma once

#include "world/chunk.h"

enum { DEMO_SEED = 1 };

typedef struct {
    const char *data_folder;
    Blocks *blocks;
    Dimension dimension;
    int64_t seed;
} WorldgenParams;

bool worldgen_open(const WorldgenParams *params, Diags *diags, ChunkSource *out);
