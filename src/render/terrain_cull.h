// What a frame's view lets each pass leave out. Needs no GL.
#pragma once

#include "mesh/reach.h"
#include "mesh/sight.h"
#include "render/terrain.h"

typedef struct {
    const ReachedSection *reached;
    bool in_pass[TERRAIN_PASS_COUNT];
} KeptSection;

// A zeroed Culler is ready.
typedef struct {
    TerrainView view; // with every shortcut that no_shortcuts forbids switched off
    Frustum seen, shading;
    Reach reach;
    Sight sight;
    bool by_sight[LAYER_COUNT]; // the layer's quads are picked one by one
    KeptSection *kept;          // stb_ds array of those that some pass needs, from near to far
} Culler;

// Works out what the eye and the light can get to, and what of that each pass needs.
void culler_update(Culler *culler, const TerrainParams *params, const TerrainView *view, const Grid *grid);
void culler_free(Culler *culler);

// A bit for each of the FACINGS that may show among a section's quads, which lie within these bounds.
unsigned culler_facings(const Culler *culler, Layer layer, Cell section, const Box *bounds);
