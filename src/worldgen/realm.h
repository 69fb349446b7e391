// What sets one dimension of the demo apart. worldgen.c runs the steps in the order given here.
#pragma once

#include "worldgen/canvas.h"
#include "worldgen/land.h"

// Noise that must be the same in every world, because the scenes depend on it, branches from this.
#define HOME_SEED UINT64_C(0x566f78656c73)

// One chunk in the making.
typedef struct {
    uint64_t seed;
    const Layout *layout;
    const Trees *trees;
    Land land;
    Ground ground[18][18]; // [z + 1][x + 1]
    Canvas canvas;
} Plot;

static inline const Ground *plot_ground(const Plot *plot, int x, int z) {
    return &plot->ground[z + 1][x + 1];
}

// The y of the first cell over the ground. x and z run from -1 to 16.
static inline int plot_height(const Plot *plot, int x, int z) {
    return (int)plot_ground(plot, x, z)->survey.height;
}

// The greatest difference in height between a column and those beside it.
float plot_slope(const Plot *plot, int x, int z);
// A seed for one column.
uint64_t plot_seed(const Plot *plot, int x, int z);
// 1 around the spawn, where the land is authored, falling to 0 in the wild.
float home_share(int x, int z);

typedef struct {
    const char *layout;        // its file in assets/demo
    const char *scene;         // where a visit starts
    const char *const *biomes; // NULL-terminated
    SurveyFn survey;
    void (*lay_ground)(Plot *plot);
    // What would grow here. SPECIES_COUNT for nothing.
    Species (*choose_tree)(const Ground *ground, float luck);
    // After trees and buildings. May be NULL.
    void (*decorate)(Plot *plot);
    // An index into `biomes`.
    int (*choose_biome)(const Ground *ground);
} Realm;

extern const Realm OVERWORLD_REALM, NETHER_REALM, END_REALM;
