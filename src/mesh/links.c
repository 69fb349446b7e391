// A flood fill that takes a row of 16 cells at a time.
#include "mesh/links.h"

typedef struct {
    uint8_t y, z;
    uint16_t cells;
} Run;

typedef struct {
    uint16_t open[16][16]; // [y][z], and not yet filled
    Run stack[SECTION_CELLS];
    int depth;
} Fill;

// Widens the seeds to the whole runs of `open` that they lie in.
static unsigned spread_in_row(unsigned seeds, unsigned open) {
    unsigned rising = open, falling = open;
    for (int step = 1; step < 16; step *= 2) {
        seeds |= (seeds << step & rising) | (seeds >> step & falling);
        rising &= rising << step;
        falling &= falling >> step;
    }
    return seeds;
}

static void enter(Fill *fill, int y, int z, unsigned seeds) {
    if ((y | z) & ~15 || !(seeds & fill->open[y][z]))
        return;
    uint16_t cells = (uint16_t)spread_in_row(seeds & fill->open[y][z], fill->open[y][z]);
    fill->open[y][z] &= (uint16_t)~cells;
    fill->stack[fill->depth++] = (Run){(uint8_t)y, (uint8_t)z, cells};
}

// Fills the hollow that holds this row's first open cell. Returns the sides that it touches.
static unsigned fill_hollow(Fill *fill, int y, int z) {
    unsigned sides = 0;
    enter(fill, y, z, 1u << __builtin_ctz(fill->open[y][z]));
    while (fill->depth) {
        Run run = fill->stack[--fill->depth];
        sides |= (run.y == 0) << FACE_DOWN | (run.y == 15) << FACE_UP | (run.z == 0) << FACE_NORTH |
                 (run.z == 15) << FACE_SOUTH | (run.cells & 1) << FACE_WEST | run.cells >> 15 << FACE_EAST;
        enter(fill, run.y - 1, run.z, run.cells);
        enter(fill, run.y + 1, run.z, run.cells);
        enter(fill, run.y, run.z - 1, run.cells);
        enter(fill, run.y, run.z + 1, run.cells);
    }
    return sides;
}

Links links_find(const uint8_t kinds[SECTION_CELLS]) {
    Fill fill;
    fill.depth = 0;
    for (int row = 0; row < 256; row++)
        fill.open[row / 16][row % 16] = (uint16_t)~row_bits(row_is(row_at(kinds + row * 16), CELL_OPAQUE));
    Links links = {0};
    for (int row = 0; row < 256; row++)
        while (fill.open[row / 16][row % 16]) {
            unsigned sides = fill_hollow(&fill, row / 16, row % 16);
            for (Face face = 0; face < FACE_COUNT; face++)
                links.from[face] |= (uint8_t)(sides >> face & 1 ? sides : 0);
        }
    return links;
}

// Swaps ever smaller squares across the diagonal.
static void transpose(uint16_t rows[16]) {
    for (unsigned size = 8, mask = 0x00FF; size; size /= 2, mask ^= mask << size)
        for (unsigned row = 0; row < 16; row = (row + size + 1) & ~size) {
            unsigned differing = (rows[row] >> size ^ rows[row + size]) & mask;
            rows[row] ^= (uint16_t)(differing << size);
            rows[row + size] ^= (uint16_t)differing;
        }
}

SightMasks *sight_masks_create(const uint8_t kinds[SECTION_CELLS]) {
    SightMasks *masks = MEM_NEW(SightMasks);
    for (int row = 0; row < 256; row++)
        masks->open[ROWS_ALONG_X][row] = masks->open[ROWS_ALONG_Z][row] =
            (uint16_t)~row_bits(row_is(row_at(kinds + row * 16), CELL_WALL));
    for (int y = 0; y < 16; y++)
        transpose(masks->open[ROWS_ALONG_Z] + y * 16);
    return masks;
}
