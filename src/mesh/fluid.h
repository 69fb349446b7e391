// The surface of water and lava.
#pragma once

#include "mesh/cells.h"
#include "mesh/shapes.h"

// The faces of the fluid at this index that show. Those made for this cell are put in the arena. Returns the count.
int fluid_quads(const Cells *cells, const Shapes *shapes, int index, Arena *arena, const ShapeQuad *out[FACE_COUNT]);
