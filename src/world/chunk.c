// Palette-coded sections, stacked to any height.
#include "world/column.h"

#include "base/array.h"

#include <stdlib.h>

enum { INDEX_LIMIT = 256, RECENT_SLOTS = 256 };

static const uint8_t ZEROS[SECTION_CELLS];
static const uint8_t OPEN_SKY[SECTION_CELLS] = {[0 ... SECTION_CELLS - 1] = LIGHT_OPEN_SKY};
static const BlockState ONLY_AIR[] = {STATE_AIR};
static const Section EMPTY = {.palette = ONLY_AIR, .palette_size = 1, .indices = ZEROS, .light = ZEROS};

// The indices share the palette's allocation.
static void free_blocks(Section *section) {
    if (section->palette != ONLY_AIR)
        free((void *)section->palette);
    free(section->direct);
}

static void store_blocks(Section *section, const BlockState *palette, int size, const uint8_t *indices) {
    size_t palette_bytes = size * sizeof *palette;
    BlockState *memory = mem_resize(NULL, palette_bytes + (indices ? SECTION_CELLS : 0));
    free_blocks(section);
    section->palette = memcpy(memory, palette, palette_bytes);
    section->palette_size = size;
    section->indices = indices ? memcpy(memory + size, indices, SECTION_CELLS) : ZEROS;
    section->direct = NULL;
}

typedef struct {
    BlockState states[SECTION_CELLS];
    int size;
    uint16_t recent[RECENT_SLOTS]; // by the low bits of a state: where it probably is
} PaletteBuilder;

static int palette_search(PaletteBuilder *palette, BlockState state) {
    int index = 0;
    while (index < palette->size && palette->states[index] != state)
        index++;
    if (index == palette->size)
        palette->states[palette->size++] = state;
    palette->recent[state % RECENT_SLOTS] = (uint16_t)index;
    return index;
}

static inline uint8_t palette_index(PaletteBuilder *palette, BlockState state) {
    int guess = palette->recent[state % RECENT_SLOTS];
    return (uint8_t)(palette->states[guess] == state ? guess : palette_search(palette, state));
}

// For more states than an index can tell apart, where searching for each would be slow.
static void palette_list_all(PaletteBuilder *palette, const BlockState cells[SECTION_CELLS]) {
    bool seen[STATE_LIMIT] = {0};
    palette->size = 0;
    for (int i = 0; i < SECTION_CELLS; i++) {
        if (!seen[cells[i]])
            palette->states[palette->size++] = cells[i];
        seen[cells[i]] = true;
    }
}

static inline bool row_is_uniform(const BlockState row[16]) {
    uint64_t fours[4];
    memcpy(fours, row, sizeof fours);
    uint64_t same = row[0] * UINT64_C(0x0001000100010001);
    return !((fours[0] ^ same) | (fours[1] ^ same) | (fours[2] ^ same) | (fours[3] ^ same));
}

static void encode(Section *section, const BlockState cells[SECTION_CELLS]) {
    if (memcmp(cells, cells + 1, (SECTION_CELLS - 1) * sizeof *cells) == 0) {
        store_blocks(section, cells, 1, NULL);
        return;
    }
    PaletteBuilder palette; // not zeroed: the states are read only as far as they are written
    palette.states[0] = cells[0];
    palette.size = 1;
    memset(palette.recent, 0, sizeof palette.recent);

    uint8_t indices[SECTION_CELLS];
    for (int row = 0; row < SECTION_CELLS && palette.size <= INDEX_LIMIT; row += 16) {
        if (row_is_uniform(cells + row))
            memset(indices + row, palette_index(&palette, cells[row]), 16);
        else
#pragma GCC unroll 16
            for (int i = row; i < row + 16; i++)
                indices[i] = palette_index(&palette, cells[i]);
    }
    bool indexed = palette.size <= INDEX_LIMIT;
    if (!indexed)
        palette_list_all(&palette, cells);
    store_blocks(section, palette.states, palette.size, indexed ? indices : NULL);
    if (!indexed)
        section->direct = memcpy(MEM_ARRAY(BlockState, SECTION_CELLS), cells, SECTION_CELLS * sizeof *cells);
}

void section_decode(const Section *section, BlockState out[SECTION_CELLS]) {
    for (int row = 0; row < SECTION_CELLS; row += 16)
        section_decode_row(section, row, out + row);
}

bool section_is_air(const Section *section, const StateFacts *facts) {
    for (int i = 0; i < section->palette_size; i++)
        if (!facts[section->palette[i]].air)
            return false;
    return true;
}

void section_fill_light(Section *section, uint8_t light) {
    free(section->own_light);
    section->own_light = NULL;
    section->light = light == LIGHT_OPEN_SKY ? OPEN_SKY : ZEROS;
}

uint8_t *section_edit_light(Section *section) {
    if (!section->own_light)
        section->light = section->own_light = memcpy(mem_resize(NULL, SECTION_CELLS), section->light, SECTION_CELLS);
    return section->own_light;
}

Chunk *chunk_create(void) {
    Chunk *chunk = MEM_NEW(Chunk);
    chunk->above = EMPTY;
    return chunk;
}

void chunk_destroy(Chunk *chunk) {
    if (!chunk)
        return;
    array_each (section, chunk->sections) {
        free_blocks(section);
        free(section->own_light);
    }
    arrfree(chunk->sections);
    free(chunk);
}

int chunk_highest(const Chunk *chunk) {
    return chunk->lowest + (int)arrlen(chunk->sections) - 1;
}

const Section *chunk_section(const Chunk *chunk, int y) {
    return y > chunk_highest(chunk) ? &chunk->above : &chunk->sections[y < chunk->lowest ? 0 : y - chunk->lowest];
}

Section *chunk_grow_to(Chunk *chunk, int y) {
    if (!chunk->sections)
        chunk->lowest = y;
    while (y > chunk_highest(chunk))
        arrput(chunk->sections, chunk->above);
    for (; y < chunk->lowest; chunk->lowest--)
        arrins(chunk->sections, 0, EMPTY);
    return &chunk->sections[y - chunk->lowest];
}

static bool within_limit(int y) {
    return y >= -SECTION_LIMIT && y < SECTION_LIMIT;
}

void chunk_set_blocks(Chunk *chunk, int y, const BlockState cells[SECTION_CELLS]) {
    if (within_limit(y))
        encode(chunk_grow_to(chunk, y), cells);
}

void chunk_set_indexed(Chunk *chunk, int y, const BlockState *palette, int size, const uint8_t indices[SECTION_CELLS]) {
    if (within_limit(y))
        store_blocks(chunk_grow_to(chunk, y), palette, size, indices);
}

void chunk_fill_blocks(Chunk *chunk, int y, BlockState state) {
    if (within_limit(y))
        store_blocks(chunk_grow_to(chunk, y), &state, 1, NULL);
}

void chunk_set_biomes(Chunk *chunk, int y, const Biome cells[SECTION_BIOMES]) {
    if (!within_limit(y))
        return;
    Section *section = chunk_grow_to(chunk, y);
    memcpy(section->biomes, cells, sizeof section->biomes);
    section->has_biomes = true;
}

static void unpack_nibbles(uint8_t *restrict light, const uint8_t *restrict nibbles, int shift) {
    uint8_t kept = (uint8_t)(0xF0 >> shift);
    for (int i = 0; i < SECTION_LIGHT_BYTES; i++) {
        light[2 * i] = (uint8_t)((light[2 * i] & kept) | (nibbles[i] & 15) << shift);
        light[2 * i + 1] = (uint8_t)((light[2 * i + 1] & kept) | (nibbles[i] >> 4) << shift);
    }
}

void chunk_set_light(Chunk *chunk, int y, LightChannel channel, const uint8_t nibbles[SECTION_LIGHT_BYTES]) {
    if (chunk->ignores_stored_light || !within_limit(y))
        return;
    Section *section = chunk_grow_to(chunk, y);
    chunk->has_stored_light = true;
    section->has_stored_sky |= channel == LIGHT_SKY;
    if (memcmp(nibbles, ZEROS, SECTION_LIGHT_BYTES) != 0)
        unpack_nibbles(section_edit_light(section), nibbles, channel == LIGHT_SKY ? 4 : 0);
}

void chunk_extent(const Chunk *chunk, int *bottom, int *top) {
    *bottom = chunk->lowest * 16;
    *top = (chunk_highest(chunk) + 1) * 16;
}

BlockState chunk_block(const Chunk *chunk, Cell cell) {
    int y = cell.y >> 4;
    if (y < chunk->lowest || y > chunk_highest(chunk))
        return STATE_AIR;
    return section_state(chunk_section(chunk, y), section_index(cell.x & 15, cell.y & 15, cell.z & 15));
}

void chunk_tally(const Chunk *chunk, uint64_t counts[STATE_LIMIT]) {
    array_each (section, chunk->sections) {
        if (section->palette_size == 1) {
            counts[section->palette[0]] += SECTION_CELLS;
            continue;
        }
        for (int first = 0; first < SECTION_CELLS; first += 16) {
            BlockState row[16];
            section_decode_row(section, first, row);
            if (row_is_uniform(row))
                counts[row[0]] += 16;
            else
                for (int x = 0; x < 16; x++)
                    counts[row[x]]++;
        }
    }
}

size_t chunk_count_blocks(const Chunk *chunk, const Blocks *blocks) {
    const StateFacts *facts = blocks_facts(blocks);
    size_t count = 0;
    array_each (section, chunk->sections) {
        if (section->palette_size == 1)
            count += facts[section->palette[0]].air ? 0 : SECTION_CELLS;
        else
            for (int i = 0; i < SECTION_CELLS; i++)
                count += !facts[section_state(section, i)].air;
    }
    return count;
}

static const Section *nearest_with_biomes(const Chunk *chunk, int y) {
    for (int distance = 0; distance < arrlen(chunk->sections); distance++) {
        if (chunk_section(chunk, y - distance)->has_biomes)
            return chunk_section(chunk, y - distance);
        if (chunk_section(chunk, y + distance)->has_biomes)
            return chunk_section(chunk, y + distance);
    }
    return NULL;
}

static void fill_in_biomes(Chunk *chunk, Biome fallback) {
    for (int y = chunk->lowest; y <= chunk_highest(chunk); y++) {
        const Section *nearest = nearest_with_biomes(chunk, y);
        if (nearest)
            memmove(chunk_grow_to(chunk, y)->biomes, nearest->biomes, SECTION_BIOMES);
        else
            memset(chunk_grow_to(chunk, y)->biomes, fallback, SECTION_BIOMES);
    }
    memcpy(chunk->above.biomes, arrlast(chunk->sections).biomes, SECTION_BIOMES);
}

// Finds the sections with blocks, and sees that air lies over and under them for light to pass through.
static void measure_and_pad(Chunk *chunk, const StateFacts *facts) {
    chunk->min_filled = SECTION_LIMIT;
    chunk->max_filled = -SECTION_LIMIT;
    for (int y = chunk->lowest; y <= chunk_highest(chunk); y++) {
        if (section_is_air(chunk_section(chunk, y), facts))
            continue;
        chunk->min_filled = y < chunk->min_filled ? y : chunk->min_filled;
        chunk->max_filled = y;
    }
    if (chunk->min_filled <= chunk->max_filled) {
        chunk_grow_to(chunk, chunk->min_filled - 1);
        chunk_grow_to(chunk, chunk->max_filled + 1);
    }
}

void chunk_close(Chunk *chunk, const ChunkRules *rules) {
    chunk_grow_to(chunk, within_limit(rules->bottom_section) ? rules->bottom_section - 1 : -SECTION_LIMIT);
    measure_and_pad(chunk, rules->facts);
    fill_in_biomes(chunk, rules->biome);
    section_fill_light(&chunk->above, rules->open_light);
}

void chunk_set_block(Chunk *chunk, const StateFacts *facts, Cell cell, BlockState state) {
    Section *section = chunk_grow_to(chunk, cell.y >> 4);
    BlockState cells[SECTION_CELLS];
    section_decode(section, cells);
    cells[section_index(cell.x & 15, cell.y & 15, cell.z & 15)] = state;
    encode(section, cells);
    measure_and_pad(chunk, facts);
}
