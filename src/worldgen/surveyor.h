// Samples a dimension's noise every few blocks. Each sample serves nine chunks, so recent ones are kept. Thread-safe.
#pragma once

#include <stdint.h>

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

typedef Survey (*SurveyFn)(uint64_t seed, int x, int z);

enum { SURVEY_STEP = 4, TILE_SIDE = 16 / SURVEY_STEP };

// The samples that lie in one chunk, [z][x].
typedef struct {
    Survey samples[TILE_SIDE][TILE_SIDE];
} SurveyTile;

typedef struct Surveyor Surveyor;

Surveyor *surveyor_create(SurveyFn survey, uint64_t seed);
void surveyor_destroy(Surveyor *surveyor);
// In chunk coordinates.
SurveyTile surveyor_tile(Surveyor *surveyor, int x, int z);
