// The light and colour of a quad's corners.
#pragma once

#include "mesh/cells.h"
#include "mesh/shapes.h"

enum { WHITE = 0xFFFFFF };

// Writes them into `out`, for the quad of the block at this index. `tint` is 0xRRGGBB.
void shade_quad(const Cells *cells, const MeshRules *rules, int index, const ShapeQuad *quad, uint32_t tint,
                PackedQuad *out);
// The mean over the 5x5 columns around a block of the section.
uint32_t blended_tint(const Cells *cells, const Resources *resources, const StateFacts *facts, Cell local);
