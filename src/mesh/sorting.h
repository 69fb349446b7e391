// Orders a section's translucent quads from back to front.
#pragma once

#include "mesh/vertex.h"

// The order depends on the eye's cell alone, and only while that is level with the quads on some axis. So this moves
// a distant eye, counted from the section's lowest cell, to just outside the quads' bounds.
Cell sorting_eye(const Box *bounds, Cell eye);
// Reorders `numbers`, which index `spots`, for an eye from sorting_eye(). Quads in the same place keep their order.
void sort_quads(const QuadSpot *spots, uint32_t *numbers, uint32_t count, Cell eye);
