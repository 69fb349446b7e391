// What a schematic holds: boxes of blocks, left packed until a chunk is asked for.
#pragma once

#include "formats/document.h"
#include "formats/numeric.h"
#include "formats/palette.h"
#include "formats/reader.h"

enum { BUILD_SIDE_LIMIT = 65535, BUILD_HEIGHT_LIMIT = 4064, BUILD_CELL_LIMIT = 1 << 29, BUILD_BOX_LIMIT = 4096 };

// Cells run along x, then z, then y. One of `bytes`, `shorts` and `packed` holds them.
typedef struct {
    Cell origin, size;
    const uint8_t *bytes;
    uint16_t *shorts; // freed with the build
    PackedIndices packed;
    const BlockState *palette; // NULL if the cells are states already
    size_t palette_size;       // an index past it is air
} BuildBox;

typedef struct {
    Reader reader;
    Arena arena;
    Document document;
    Blocks *blocks;
    Numeric *numeric; // for blocks from before 1.13, else NULL
    BuildBox *boxes;  // stb_ds array; later ones lie over earlier ones
    Cell size;
    Biome biome;
} Build;

static inline size_t build_cell_count(Cell size) {
    return (size_t)size.x * size.y * size.z;
}

// The index of a cell in a box of this size, or -1 if it lies outside.
ptrdiff_t build_index(Cell size, Cell cell);
// Returns what is wrong with the size of a box or a build, or NULL.
const char *build_check_size(Cell size);
// Moves the lowest corner to 0,0,0 and hands the build to the source. Returns what is wrong, or NULL.
const char *build_finish(Build *build, ChunkSource *out);
// Takes a Build.
void build_destroy(void *context);
