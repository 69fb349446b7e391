// The colours that biomes give to grass, leaves and water.
#pragma once

#include "resources/stack.h"

typedef struct {
    uint32_t colors[TINT_CONSTANT][UINT8_MAX + 1]; // by Tint and Biome
} Tints;

void tints_load(Tints *tints, const Stack *stack);
