// A column of 16x16x16 sections, and where columns come from.
#pragma once

#include "block/biome.h"
#include "block/block.h"

enum { SECTION_CELLS = 4096, SECTION_BIOMES = 64, SECTION_LIGHT_BYTES = 2048 };

typedef enum { LIGHT_SKY, LIGHT_BLOCK, LIGHT_CHANNELS } LightChannel;

static inline int section_index(int x, int y, int z) {
    return y << 8 | z << 4 | x;
}

typedef struct Chunk Chunk;

// For sources. `y` counts sections. A section that is never set is air.
void chunk_set_blocks(Chunk *chunk, int y, const BlockState cells[SECTION_CELLS]);
// For cells that come with a palette of 2 to 256 states. Every index must lie inside it.
void chunk_set_indexed(Chunk *chunk, int y, const BlockState *palette, int size, const uint8_t indices[SECTION_CELLS]);
void chunk_fill_blocks(Chunk *chunk, int y, BlockState state);
// 4x4x4 cells, indexed y * 16 + z * 4 + x. A section without its own takes the nearest section's.
void chunk_set_biomes(Chunk *chunk, int y, const Biome cells[SECTION_BIOMES]);
// Nibbles as the game stores them. Give light only where the save says that it is valid: a chunk with none is lit by
// the world, and in a chunk with some the missing arrays follow the game's rules.
void chunk_set_light(Chunk *chunk, int y, LightChannel channel, const uint8_t nibbles[SECTION_LIGHT_BYTES]);

typedef struct {
    void *context;
    // Fills in the chunk at these chunk coordinates; false if there is none. Called from many threads at once.
    bool (*load)(void *context, int x, int z, Chunk *chunk);
    void (*close)(void *context);
    Dimension dimension;
    int bottom_y;  // the lowest block of the world, below which the fog darkens
    bool floating; // a build, or a flat or void world: the sky does not darken low down
    Pose start;    // a good first view
    // A view of the whole of a build, and the chunks of view distance that it takes: 0 if there is no such view.
    Pose overview;
    int overview_distance;
} ChunkSource;

Chunk *chunk_create(void);
void chunk_destroy(Chunk *chunk);
// Only the low four bits of x and z count. Air above and below the sections that were set.
BlockState chunk_block(const Chunk *chunk, Cell cell);
// The blocks of the sections that were set run from *bottom up to, but not including, *top.
void chunk_extent(const Chunk *chunk, int *bottom, int *top);
// Adds each cell of those sections to counts[its state].
void chunk_tally(const Chunk *chunk, uint64_t counts[STATE_LIMIT]);
size_t chunk_count_blocks(const Chunk *chunk, const Blocks *blocks);
