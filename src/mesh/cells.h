// A section and the cells around it, sorted into the few kinds that meshing asks about all the time.
#pragma once

#include "mesh/shapes.h"
#include "world/world.h"

enum {
    CELL_KNOWN = 1 << 0,
    CELL_MODEL = 1 << 1,
    CELL_WATER = 1 << 2,
    CELL_LAVA = 1 << 3,
    CELL_DARKENS = 1 << 4, // counts in ambient occlusion
    CELL_WALL = 1 << 5,    // nothing shows through it
    CELL_COVERS = 1 << 6,  // is no opaque cube, yet may hide part of a neighbour
    CELL_OPAQUE = 1 << 7,
};

// All that smooth light asks of a cell, with room between the fields to add up four samples.
enum {
    SAMPLE_BLOCK = 1,
    SAMPLE_SKY = 1 << 6,
    SAMPLE_DARKENS = CELL_DARKENS << 8,
    SAMPLE_OPAQUE = CELL_OPAQUE << 8, // the sign bit
    SAMPLE_LIGHT = SAMPLE_DARKENS - 1,
};

// Indexed by padded_index().
typedef struct {
    PaddedSection blocks;
    uint8_t kinds[PADDED_CELLS];
    int16_t samples[PADDED_CELLS];
    const StateFacts *facts;
    double baking_seconds; // of processor time, for the models that no section had needed before
} Cells;

void cells_read(Cells *cells, const World *world, const Shapes *shapes, Cell section);

// 0xRRGGBB: the mean over the 5x5 columns around a block of the section.
uint32_t cells_tint(const Cells *cells, const Resources *resources, const StateFacts *facts, Cell local);

// Only CELL_OPAQUE and CELL_WALL, of the section's own cells, by section_index().
void cells_read_outline(uint8_t kinds[SECTION_CELLS], const World *world, const Shapes *shapes, Cell section);

// 16 cells along x, a byte each.
typedef int8_t CellRow __attribute__((vector_size(16)));

static inline CellRow row_at(const uint8_t *kinds) {
    CellRow row;
    memcpy(&row, kinds, sizeof row);
    return row;
}

// All ones for each cell of this one kind.
static inline CellRow row_is(CellRow row, unsigned kind) {
    return kind == CELL_OPAQUE ? row < 0 : (row & (int8_t)kind) == (int8_t)kind;
}

static inline bool row_any(CellRow row) {
    uint64_t halves[2];
    memcpy(halves, &row, sizeof halves);
    return halves[0] | halves[1];
}

// A bit for each cell that is all ones. The product adds up the bytes in the top one.
static inline unsigned row_bits(CellRow row) {
    const uint64_t each_byte = UINT64_C(0x0101010101010101);
    uint64_t halves[2];
    row &= (CellRow){1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
    memcpy(halves, &row, sizeof halves);
    return (unsigned)(halves[0] * each_byte >> 56 | halves[1] * each_byte >> 56 << 8);
}

static inline const StateFacts *cells_facts(const Cells *cells, int index) {
    return &cells->facts[cells->blocks.states[index]];
}
