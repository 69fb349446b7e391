// The lit chunks around a camera. One thread streams and edits; any thread may read.
#pragma once

#include "base/jobs.h"
#include "world/chunk.h"
#include "world/disc.h"

typedef struct World World;

typedef struct {
    const Blocks *blocks;
    Jobs *jobs;
    ChunkSource source; // closed with the world
    bool relight;       // ignore stored light
} WorldParams;

World *world_create(const WorldParams *params);
void world_destroy(World *world);
const ChunkSource *world_source(const World *world);

// Starts loading the chunks in range of the eye, nearest first, and drops those far outside. Never waits.
// A chunk that the source lacks is air under an open sky, and becomes ready like any other.
void world_stream(World *world, Point eye, int radius);
// Waits until everything that world_stream asked for is ready.
void world_finish(World *world);
// The share of it that is ready, 0..1.
float world_progress(const World *world);

typedef struct {
    BlockState state;
    Biome biome;
    uint8_t sky_light, block_light;
} WorldSample;

// Air under an open sky where the chunk is not ready, or not in range.
// As in the game, only the overworld has sky light.
WorldSample world_sample(const World *world, Cell cell);
// The y above the highest block of a column that stops rain. INT_MIN if there is none.
int world_surface(const World *world, int x, int z);
// Relights at once. The edit stays in memory, and survives the chunk being dropped and loaded again.
// Does nothing below the world or in a chunk that is not ready.
void world_set_block(World *world, Cell cell, BlockState state);

typedef struct {
    Cell low, high; // inclusive
    // Asked once for each palette entry, not for each cell. It must not call into the world.
    bool (*wanted)(const void *context, BlockState state);
    const void *context;
} BlockSearch;

typedef struct {
    Cell cell;
    BlockState state;
} FoundBlock;

// The wanted blocks of the ready chunks in range, in a fixed order, as an stb_ds array.
FoundBlock *world_find_blocks(const World *world, const BlockSearch *search);

typedef struct {
    uint64_t revision;            // 0 until the chunk and its neighbours are lit; changes whenever a mesh could
    int min_section, max_section; // inclusive range of sections with blocks; min > max if there are none
} ChunkStatus;

ChunkStatus world_chunk_status(const World *world, int x, int z);
// Changes whenever any chunk's status does.
uint64_t world_revision(const World *world);
// Nothing but an edit changes the status of a ready chunk that stays in range.
uint64_t world_edit_count(const World *world);

// A section with one more cell on every side: all that a mesher needs.
enum { PADDED_SIDE = 18, PADDED_CELLS = 18 * 18 * 18, PADDED_BIOME_SIDE = 6 };

typedef struct {
    BlockState states[PADDED_CELLS];
    uint8_t light[PADDED_CELLS];                           // sky << 4 | block
    Biome biomes[4][PADDED_BIOME_SIDE][PADDED_BIOME_SIDE]; // [y][z + 1][x + 1], in cells of 4 blocks
} PaddedSection;

// Coordinates run from -1 to 16.
static inline int padded_index(int x, int y, int z) {
    return ((y + 1) * PADDED_SIDE + z + 1) * PADDED_SIDE + x + 1;
}

// What a section holds, answered from its palette.
typedef enum { SECTION_EMPTY, SECTION_OPAQUE, SECTION_MIXED } SectionFill;

SectionFill world_section_fill(const World *world, Cell section);
// The section's own blocks, by section_index(). Both copies are all zero if the chunk is not ready.
void world_copy_blocks(const World *world, Cell section, BlockState out[SECTION_CELLS]);
void world_copy_section(const World *world, Cell section, PaddedSection *out);
