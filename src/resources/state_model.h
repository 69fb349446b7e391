// Finds each block state's look: its blockstate file, one of our shapes, or a stand-in. One thread at a time.
#pragma once

#include "resources/atlas.h"

typedef struct {
    const BlockAtlas *atlas;
    const Blocks *blocks;
    Arena arena;
    size_t work; // done so far, in quads
    Map baked;   // states share most of their placed models
} StateModels;

// Lives as long as `models`.
const StateModel *state_model_make(StateModels *models, BlockState state);
void state_models_free(StateModels *models);
