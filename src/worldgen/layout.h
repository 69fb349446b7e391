// What is authored around the spawn of one dimension: land forms, woods, paths, caves and buildings.
#pragma once

#include "worldgen/trees.h"

// Columns of blocks, both ends included.
typedef struct {
    int west, north, east, south;
} Extent;

static inline bool extents_meet(Extent a, Extent b) {
    return a.west <= b.east && b.west <= a.east && a.north <= b.south && b.north <= a.south;
}

// Empty, with its ends crossed, if they do not meet.
static inline Extent extents_overlap(Extent a, Extent b) {
    return (Extent){a.west > b.west ? a.west : b.west, a.north > b.north ? a.north : b.north,
                    a.east < b.east ? a.east : b.east, a.south < b.south ? a.south : b.south};
}

typedef enum {
    FEATURE_LAND,    // brings the ground to `level`
    FEATURE_PEAK,    // raises a craggy ridge to `level`
    FEATURE_ROOF,    // brings the Nether's roof or an End island's underside to `level`
    FEATURE_WOOD,    // of `species`, with `level` percent of the trees that would fit
    FEATURE_FLOWERS, // on `level` percent of the ground
    FEATURE_PATH,
    FEATURE_CAVE,
    FEATURE_PLOT, // levels the box between two points for a building
} FeatureKind;

// All that lies within `radius` of a line through some points.
typedef struct {
    FeatureKind kind;
    Species species;
    float radius, level;
    float edge; // the outermost blocks of the radius, over which it fades
    const Cell *points;
    int point_count;
    Extent extent;
} Feature;

typedef struct {
    Blueprint blueprint;
    Cell anchor;
    bool on_ground; // the land decides the anchor's y
    bool gentle;    // grows around what is there
} Placement;

// Both are stb_ds arrays, in the order of the file. Later entries go over earlier ones.
typedef struct {
    Feature *features;
    Placement *placements;
} Layout;

typedef struct {
    Arena *arena; // holds what the arrays point to
    Blocks *blocks;
    const Trees *trees;
    Dimension dimension;
    const char *folder; // holds the file, and buildings/
    const char *name;
} LayoutParams;

// Reads the format that assets/demo/README.md describes. Reports "layout-invalid". Free the layout either way.
bool layout_read(const LayoutParams *params, Diags *diags, Layout *out);
void layout_free(Layout *layout);

// The stretch of a feature that may reach an area, where it does all that the whole would. False if there is none.
bool feature_near(const Feature *feature, Extent area, Feature *out);
Extent placement_extent(const Placement *placement);
