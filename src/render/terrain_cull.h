// What a frame's view lets each pass leave out. Needs no GL.
#pragma once

#include "mesh/frustum.h"
#include "mesh/reach.h"
#include "render/terrain.h"

typedef struct {
    TerrainView view; // with every shortcut that no_shortcuts forbids switched off
    Frustum seen, shading;
} Culler;

Culler culler_create(const TerrainView *view, const World *world, const StateFacts *facts);
ReachQuery culler_reach_query(const Culler *culler);

// A box in a section, relative to the eye.
Box culler_locate(const Culler *culler, Cell section, const Box *box);
// Whether a pass needs the quads of a section that lie in this located box.
bool culler_keeps(const Culler *culler, TerrainPass pass, const ReachedSection *reached, const Box *box);
// A bit for each of the FACINGS that may show its front to the eye.
unsigned culler_facings(const Culler *culler, Layer layer, const Box *box);
