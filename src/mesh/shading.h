// The light and colour of a quad's corners.
#pragma once

#include "mesh/cells.h"

enum { WHITE = 0xFFFFFF };

typedef uint32_t Words __attribute__((vector_size(16)));

// The bytes of each word are those of the vertex's field, lowest first.
typedef struct {
    Words color, light;
    bool turned; // the quad looks better split along its other diagonal
} Shading;

// For a quad of the block at this index. `tint` is 0xRRGGBB.
void shade_quad(const Cells *cells, const MeshRules *rules, int index, const ShapeQuad *quad, uint32_t tint,
                Shading *out);
// The mean over the 5x5 columns around a block of the section.
uint32_t blended_tint(const Cells *cells, const Resources *resources, const StateFacts *facts, Cell local);
