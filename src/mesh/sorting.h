// Orders a section's translucent quads from back to front.
#pragma once

#include "mesh/vertex.h"

// The order depends on the eye's cell alone, and only while that is level with the quads on some axis. So sections
// at a distance keep theirs, and the same eye always gives the same order.
typedef struct {
    struct SortedQuad *quads;
    uint32_t count;
    int low[3], high[3]; // one past the cells that hold quads
    int eye[3];          // what the last order was for, within those
} QuadSorter;

QuadSorter sorter_create(const PackedQuad *quads, uint32_t count);
void sorter_free(QuadSorter *sorter);
// Takes the eye's cell, counted from the section's lowest. Returns whether the order may have changed.
bool sorter_move_eye(QuadSorter *sorter, Cell eye);
// Writes `count` quad numbers, the furthest first.
void sorter_order(const QuadSorter *sorter, uint32_t *order);
