// The animals and monsters of the demo world, from assets/demo/creatures.properties.
#pragma once

#include "props/figure.h"

typedef struct {
    Dimension dimension;
    Point place;
    float yaw;
} Creature;

typedef struct {
    Figure figure;
    Creature *creatures;
} Species;

// Zeroed, there are none.
typedef struct {
    Arena arena;
    Species *species;
} Creatures;

void creatures_load(Creatures *creatures, const char *data_folder, Diags *diags);
void creatures_free(Creatures *creatures);
void props_add_creatures(const PropScene *scene, const Creatures *creatures);
