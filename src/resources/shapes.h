// Our own models for the blocks that the game draws by code. The table is voxshade:shapes.json.
#pragma once

#include "resources/blockstate.h"
#include "resources/stack.h"

typedef struct {
    const char *model;
    json_t *textures; // for the model's variables; the caller releases it
    float degrees;    // clockwise from facing north
    bool completes;   // adds the moving part to the model of a pack, rather than stand for the whole block
} Shape;

bool shape_find(const Stack *stack, const char *block, const StateProperties *properties, Shape *out);
