// The quads of one section.
#pragma once

#include "mesh/shape_quad.h"

// Where a mesh's quads lie, in its array and in its section.
typedef struct {
    uint32_t starts[QUAD_GROUPS + 1]; // group `layer * FACINGS + facing` ends where the next starts
    Box bounds;                       // of the cells that they touch, from the section's lowest corner
} MeshLayout;

typedef struct {
    MeshLayout layout;
    PackedQuad *quads; // NULL if there are none
    QuadSpot *spots;
} Mesh;

static inline uint32_t layout_start(const MeshLayout *layout, Layer layer) {
    return layout->starts[layer * FACINGS];
}

static inline uint32_t layout_count(const MeshLayout *layout, Layer layer) {
    return layout_start(layout, layer + 1) - layout_start(layout, layer);
}

static inline uint32_t layout_total(const MeshLayout *layout) {
    return layout->starts[QUAD_GROUPS];
}

void mesh_free(Mesh *mesh);
