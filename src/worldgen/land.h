// The lie of the land in and around one chunk: noise sampled every few blocks, with the layout's features over it.
#pragma once

#include "worldgen/layout.h"
#include "worldgen/surveyor.h"

// One column.
typedef struct {
    Survey survey;
    Species species; // SPECIES_COUNT where the climate decides
    bool path;
} Ground;

// Trees that stand outside a chunk reach into it, so the land is known this far around.
enum { LAND_MARGIN = 8, LAND_SAMPLES = 3 * TILE_SIDE };

typedef struct {
    Extent extent;
    Survey samples[LAND_SAMPLES][LAND_SAMPLES]; // of the chunk and the eight around it
    Feature *features;                          // the parts of them that reach it
} Land;

// `west` and `north` are the chunk's corner, in blocks.
void land_survey(Land *land, const Layout *layout, Surveyor *surveyor, int west, int north);
void land_free(Land *land);
// In world coordinates, within the margin. The grounds run west to east, then north to south.
void land_over(const Land *land, Extent area, Ground *out);
Ground land_at(const Land *land, int x, int z);

// From a cell to the line through a feature's points, with heights counting `stretch` times.
float feature_distance(const Feature *feature, Cell cell, float stretch);
