// The sections that a straight line from the eye or from the light could get to, going by their links.
#pragma once

#include "mesh/grid.h"

typedef struct {
    Cell place; // in sections
    GridColumn *column;
    GridSection *section;
    bool seen; // else it only casts a shadow
} ReachedSection;

typedef struct {
    int eye_y;           // in sections; the eye is over the grid's centre
    bool eye_sees_all;   // lets nothing stand in the eye's way
    bool light_sees_all; // the same for the light
    int light_keeps;     // any section fewer than this many from the eye's, on each axis, casts a shadow
    Cell light;          // which way it lies on each axis: -1 or 1; zero if there is no light
    float light_rise;    // at most the height that a line to it gains for each step along x or z
} ReachQuery;

// A zeroed Reach is ready.
typedef struct {
    ReachedSection *sections; // stb_ds array of those with blocks that are seen or may cast a shadow, from near to far
    ReachQuery query;
    uint64_t grid_version;
} Reach;

// Does no work if neither the query nor the grid has changed.
void reach_update(Reach *reach, const Grid *grid, ReachQuery query);
void reach_free(Reach *reach);
