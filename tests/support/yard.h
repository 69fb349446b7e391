// A small world made of boxes of blocks, with the built-in art, for tests of meshing and drawing.
#pragma once

#include "resources/resources.h"
#include "support/schematic.h"
#include "world/world.h"

#define YARD_BLOCK(state, x, y, z) ((Fill){(state), {(x), (y), (z)}, {(x), (y), (z)}})
#define BOXES(...) ((const Fill[]){__VA_ARGS__, {0}})

typedef struct {
    Diags *diags;
    Jobs *jobs;
    Blocks *blocks;
    Resources *resources;
    const Fill *boxes;
    const char *eastern_biome; // for x of 8 and more, if set before yard_build(); plains otherwise
    World *world;
} Yard;

// A cmocka group's setup and teardown. The yard is each test's state.
int yard_setup(void **state);
int yard_teardown(void **state);
#define YARD_TEST(name) STATE_TEST(name, Yard *yard)

// Replaces the world, and loads the chunks around the eye. The boxes must last until the next call.
void yard_build(Yard *yard, const Fill *boxes, Point eye, int radius);
