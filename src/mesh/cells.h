// A section and the cells around it, sorted into the few kinds that meshing asks about all the time.
#pragma once

#include "mesh/shapes.h"
#include "world/world.h"

enum {
    CELL_OPAQUE = 1 << 0,
    CELL_DARKENS = 1 << 1, // counts in ambient occlusion
    CELL_MODEL = 1 << 2,
    CELL_WATER = 1 << 3,
    CELL_LAVA = 1 << 4,
    CELL_WALL = 1 << 5, // nothing shows through it
};

// Indexed by padded_index().
typedef struct {
    PaddedSection blocks;
    uint8_t kinds[PADDED_CELLS];
    const StateFacts *facts;
} Cells;

// Fills in `kinds` from `blocks`.
void cells_classify(Cells *cells, const Shapes *shapes);

// A bit for each x from 0 to 15 where the cell at `first + x` is of this one kind.
static inline unsigned cells_row(const Cells *cells, int first, unsigned kind) {
    uint64_t halves[2];
    memcpy(halves, cells->kinds + first, sizeof halves);
    unsigned row = 0;
    for (int i = 0; i < 2; i++) {
        uint64_t low_bits = halves[i] >> __builtin_ctz(kind) & UINT64_C(0x0101010101010101);
        row |= (unsigned)(low_bits * UINT64_C(0x0102040810204080) >> 56) << 8 * i;
    }
    return row;
}

static inline const StateFacts *cells_facts(const Cells *cells, int index) {
    return &cells->facts[cells->blocks.states[index]];
}

static inline int axis_stride(int axis) {
    static const int STRIDES[3] = {1, PADDED_SIDE * PADDED_SIDE, PADDED_SIDE};
    return STRIDES[axis];
}

// From a cell's index to its neighbour's.
static inline int face_stride(Face face) {
    static const int STRIDES[FACE_COUNT] = {
        -PADDED_SIDE * PADDED_SIDE, PADDED_SIDE * PADDED_SIDE, -PADDED_SIDE, PADDED_SIDE, -1, 1};
    return STRIDES[face];
}
