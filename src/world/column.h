// The inside of a chunk, for this module alone.
#pragma once

#include "world/chunk.h"

// Sections run from -SECTION_LIMIT up to SECTION_LIMIT - 1: twice what the game allows.
enum { SECTION_LIMIT = 256 };
enum { LIGHT_MAX = 15, LIGHT_DARK = 0x00, LIGHT_OPEN_SKY = 0xF0 };

// Most sections hold one block or one level of light throughout. They point at shared constant arrays, so that
// reading never has to tell the cases apart.
typedef struct {
    const BlockState *palette;
    const uint8_t *indices;
    BlockState *direct;   // replaces the indices when the palette has more than 256 entries
    const uint8_t *light; // sky << 4 | block
    uint8_t *own_light;   // the same array, or NULL while it is shared
    int palette_size;
    bool has_biomes, has_stored_sky;
    Biome biomes[SECTION_BIOMES];
} Section;

struct Chunk {
    Section *sections; // stb_ds array; once the chunk is closed, the first and last hold only air
    int lowest;        // the y of sections[0]
    Section above;     // what lies over the last
    int min_filled, max_filled;
    bool ignores_stored_light, has_stored_light;
    Chunk *beside[FACE_COUNT]; // loaded neighbours, by horizontal face
};

static inline BlockState section_state(const Section *section, int index) {
    return section->direct ? section->direct[index] : section->palette[section->indices[index]];
}

static inline void section_decode_row(const Section *section, int first, BlockState out[16]) {
    if (section->direct) {
        memcpy(out, section->direct + first, 16 * sizeof *out);
        return;
    }
    const BlockState *palette = section->palette;
    const uint8_t *indices = section->indices + first;
#pragma GCC unroll 16
    for (int x = 0; x < 16; x++)
        out[x] = palette[indices[x]];
}

void section_decode(const Section *section, BlockState out[SECTION_CELLS]);
bool section_is_air(const Section *section, const StateFacts *facts);
// `light` is LIGHT_DARK or LIGHT_OPEN_SKY.
void section_fill_light(Section *section, uint8_t light);
// The light array, made private first.
uint8_t *section_edit_light(Section *section);

int chunk_highest(const Chunk *chunk);
// Any y: below the chunk, its lowest section repeats.
const Section *chunk_section(const Chunk *chunk, int y);
// Adds sections as needed, which moves the others.
Section *chunk_grow_to(Chunk *chunk, int y);

typedef struct {
    const StateFacts *facts;
    int bottom_section;
    uint8_t open_light; // of a cell with nothing over it
    Biome biome;        // of a chunk that names none
} ChunkRules;

// Ends loading: adds the air at both ends, down to the world's bottom at least, and fills in missing biomes.
void chunk_close(Chunk *chunk, const ChunkRules *rules);
// For a closed chunk, above its lowest section. Leaves the light alone.
void chunk_set_block(Chunk *chunk, const StateFacts *facts, Cell cell, BlockState state);
