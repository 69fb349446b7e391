// The lie of the land in and around one chunk: noise sampled every few blocks, with the layout's features over it.
#pragma once

#include "worldgen/layout.h"

// What a dimension makes of noise at one place.
typedef struct {
    float height;  // of the first cell over the ground
    float roof;    // the Nether's roof, or an End island's underside
    float ragged;  // -0.5..0.5, the same for every seed: wears the edges of features and of patches
    float crags;   // 0..1, the same for every seed
    float woods;   // the share of the trees that would fit
    float climate; // -0.5..0.5: picks the species
    float flowers; // the share of the ground that they cover
    float hue;     // -0.5..0.5: picks the flower
} Survey;

// One column.
typedef struct {
    Survey survey;
    Species species; // SPECIES_COUNT where the climate decides
    bool path;
} Ground;

// Trees that stand outside a chunk reach into it, so the land is known this far around.
enum { LAND_MARGIN = 8, LAND_STEP = 4, LAND_SAMPLES = (16 + 2 * LAND_MARGIN) / LAND_STEP + 1 };

typedef struct {
    Extent extent;
    Survey samples[LAND_SAMPLES][LAND_SAMPLES];
    const Feature **features; // those that reach it
} Land;

// `west` and `north` are the chunk's corner, in blocks.
void land_survey(Land *land, const Layout *layout, Survey (*survey)(uint64_t seed, int x, int z), uint64_t seed,
                 int west, int north);
void land_free(Land *land);
// In world coordinates, within the margin.
Ground land_at(const Land *land, int x, int z);

// From a cell to the line through a feature's points, with heights counting `stretch` times.
float feature_distance(const Feature *feature, Cell cell, float stretch);
