// Writes the vertices of the quads that the mesher has found to show.
#pragma once

#include "mesh/lighting.h"
#include "mesh/mesh.h"

enum { LINE_BITS = PADDED_SIDE };

// What the quads of a block, or of the fluid in one, have in common.
typedef struct {
    HalfWords move; // added to the first half of a vertex, it takes that to the block
    uint32_t tint;  // 0xRRGGBB
    int index;      // of its cell
    int8_t cell[8]; // x, y and z in the section, and zeros: what it adds to a QuadSpot
    uint64_t lines; // LINE_BITS for each axis, in which the bit of its coordinate is set
} Site;

typedef struct {
    const ShapeQuad *quad;
    const Site *site;
} Placement;

// `placements` is an stb_ds array that is not empty.
Mesh pack_mesh(const Cells *cells, MeshRules rules, const Placement *placements);
