#include "mesh/lighting.h"

typedef struct {
    Floats block, sky, darkening;
} Blend;

// Adds a share of a layer's corners, weighted by how near each is.
static inline void blend_in(Blend *blend, Corners corners, const ShapeQuad *quad, Floats share) {
    Floats u, v, block = to_floats(corners.block), sky = to_floats(corners.sky);
    memcpy(&u, quad->reach[0], sizeof u);
    memcpy(&v, quad->reach[1], sizeof v);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        Floats weight = (i & 1 ? u : 1 - u) * (i & 2 ? v : 1 - v) * share;
        int corner = i ^ i >> 1; // its place in the ring
        blend->block += weight * block[corner];
        blend->sky += weight * sky[corner];
        blend->darkening += weight * corners.darkening[corner];
    }
}

// Interpolates across the face, and between the layer of cells in front of it and the block's own layer.
Corners light_partial(const Cells *cells, int index, const ShapeQuad *quad) {
    bool inside = !quad->on_side && !(cells->kinds[index] & CELL_OPAQUE);
    Floats depth = {0};
    if (inside)
        memcpy(&depth, quad->reach[2], sizeof depth);
    Blend blend = {0};
    blend_in(&blend, light_whole(cells, index, quad), quad, 1 - depth);
    if (inside)
        blend_in(&blend, light_ring(cells, index, index, &quad->ring), quad, depth);
    return (Corners){rounded(blend.block), rounded(blend.sky), blend.darkening};
}
