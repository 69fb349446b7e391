// A small world made of boxes of blocks, with the built-in art, for tests of meshing and drawing.
#pragma once

#include "resources/resources.h"
#include "world/world.h"

// From `low` to `high`, both included. Later boxes win. A list of them ends with a NULL state.
typedef struct {
    const char *state;
    Cell low, high;
} YardBox;

#define YARD_BLOCK(state, x, y, z) ((YardBox){(state), {(x), (y), (z)}, {(x), (y), (z)}})
#define BOXES(...) ((const YardBox[]){__VA_ARGS__, {0}})

typedef struct {
    Diags *diags;
    Jobs *jobs;
    Blocks *blocks;
    Resources *resources;
    const YardBox *boxes;
    const char *eastern_biome; // for x of 8 and more, if set before yard_build(); plains otherwise
    World *world;
} Yard;

// A cmocka group's setup and teardown. The yard is each test's state.
int yard_setup(void **state);
int yard_teardown(void **state);
#define YARD_TEST(name) STATE_TEST(name, Yard *yard)

// Replaces the world, and loads the chunks around the eye. The boxes must last until the next call.
void yard_build(Yard *yard, const YardBox *boxes, Point eye, int radius);
