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
    CELL_WALL = 1 << 5,   // nothing shows through it
    CELL_COVERS = 1 << 6, // is no opaque cube, yet may hide part of a neighbour
    CELL_KNOWN = 1 << 7,
};

// Indexed by padded_index().
typedef struct {
    PaddedSection blocks;
    uint8_t kinds[PADDED_CELLS];
    const StateFacts *facts;
} Cells;

// Fills in `kinds` from `blocks`.
void cells_classify(Cells *cells, const Shapes *shapes);

// The kinds of 16 cells along x, a byte each.
typedef uint64_t CellRow __attribute__((vector_size(16)));
#define EACH_CELL UINT64_C(0x0101010101010101)

static inline CellRow cells_row(const Cells *cells, int first) {
    CellRow row;
    memcpy(&row, cells->kinds + first, sizeof row);
    return row;
}

// A bit for each cell of this one kind. The product gathers the low bit of every byte into the top byte.
static inline unsigned row_bits(CellRow row, unsigned kind) {
    CellRow low_bits = row >> __builtin_ctz(kind) & EACH_CELL;
    const uint64_t gather = UINT64_C(0x0102040810204080);
    return (unsigned)(low_bits[0] * gather >> 56 | low_bits[1] * gather >> 56 << 8);
}

static inline const StateFacts *cells_facts(const Cells *cells, int index) {
    return &cells->facts[cells->blocks.states[index]];
}

// From a cell's index to its neighbour's.
static inline int face_stride(Face face) {
    static const int STRIDES[FACE_COUNT] = {
        -PADDED_SIDE * PADDED_SIDE, PADDED_SIDE * PADDED_SIDE, -PADDED_SIDE, PADDED_SIDE, -1, 1};
    return STRIDES[face];
}
