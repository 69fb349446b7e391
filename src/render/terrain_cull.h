// What a frame's view lets each pass leave out. Needs no GL.
#pragma once

#include "mesh/reach.h"
#include "mesh/sight.h"
#include "render/terrain.h"

// A zeroed Culler is ready.
typedef struct {
    TerrainView view; // with every shortcut that no_shortcuts forbids switched off
    Frustum seen, shading;
    Reach reach;
    Sight sight;
    bool by_sight[LAYER_COUNT]; // the layer's quads are picked one by one
} Culler;

// Works out what the eye and the light can get to.
void culler_update(Culler *culler, const TerrainParams *params, const TerrainView *view, const Grid *grid);
void culler_free(Culler *culler);

// A box in a section, relative to the eye.
Box culler_locate(const Culler *culler, Cell section, const Box *box);
// Whether a pass needs the quads of a section that lie in this located box.
bool culler_keeps(const Culler *culler, TerrainPass pass, const ReachedSection *reached, const Box *box);
// A bit for each of the FACINGS that may show its front to the eye.
unsigned culler_facings(const Culler *culler, Layer layer, const Box *box);
