// Reads and edits the ready chunks.
#include "world/store.h"

#include "base/array.h"
#include "world/light.h"

#include <limits.h>

const ChunkSource *world_source(const World *world) {
    return &world->params.source;
}

uint64_t world_revision(const World *world) {
    return world->revision;
}

uint64_t world_edit_count(const World *world) {
    return world->edit_count;
}

ChunkStatus world_chunk_status(const World *world, int x, int z) {
    ChunkStatus status = {.min_section = 0, .max_section = -1};
    world_lock_to_read(world);
    const Slot *slot = world_slot(world, x, z);
    if (slot && slot->revision)
        status = (ChunkStatus){slot->revision, slot->chunk->min_filled, slot->chunk->max_filled};
    world_unlock(world);
    return status;
}

WorldSample world_sample(const World *world, Cell cell) {
    WorldSample sample = {.biome = world->rules.biome, .sky_light = world->rules.open_light >> 4};
    world_lock_to_read(world);
    const Chunk *chunk = world_chunk_in_range(world, cell.x >> 4, cell.z >> 4);
    if (chunk) {
        const Section *section = chunk_section(chunk, cell.y >> 4);
        int x = cell.x & 15, y = cell.y >> 4 < chunk->lowest ? 0 : cell.y & 15, z = cell.z & 15;
        int index = section_index(x, y, z);
        sample = (WorldSample){
            .state = section_state(section, index),
            .biome = section->biomes[y / 4 * 16 + z / 4 * 4 + x / 4],
            .sky_light = section->light[index] >> 4,
            .block_light = section->light[index] & LIGHT_MAX,
        };
    }
    world_unlock(world);
    return sample;
}

static int find_surface(const Chunk *chunk, const StateFacts *facts, int x, int z) {
    for (int number = chunk->max_filled; number >= chunk->min_filled; number--) {
        const Section *section = chunk_section(chunk, number);
        for (int y = 15; y >= 0; y--) {
            const StateFacts *block = &facts[section_state(section, section_index(x, y, z))];
            if (block->solid || block->fluid)
                return number * 16 + y + 1;
        }
    }
    return INT_MIN;
}

int world_surface(const World *world, int x, int z) {
    world_lock_to_read(world);
    const Chunk *chunk = world_chunk_in_range(world, x >> 4, z >> 4);
    int surface = chunk ? find_surface(chunk, world->rules.facts, x & 15, z & 15) : INT_MIN;
    world_unlock(world);
    return surface;
}

static void remember_edit(World *world, Cell cell, BlockState state) {
    array_each (edit, world->edits) {
        if (memcmp(&edit->cell, &cell, sizeof cell) == 0) {
            edit->state = state;
            return;
        }
    }
    arrput(world->edits, ((FoundBlock){cell, state}));
}

// The light of an edit reaches no further than the chunks around its own.
static void revise_around(World *world, int x, int z) {
    uint64_t revision = world->revision + 1;
    for (int i = 0; i < 9; i++) {
        Slot *slot = world_slot(world, x + i % 3 - 1, z + i / 3 - 1);
        slot->revision = slot->revision ? revision : 0;
    }
    world->revision = revision;
}

void world_set_block(World *world, Cell cell, BlockState state) {
    pthread_rwlock_wrlock(&world->lock);
    Chunk *chunk = world_ready_chunk(world, cell.x >> 4, cell.z >> 4);
    if (chunk && cell.y >> 4 > chunk->lowest && cell.y >> 4 < SECTION_LIMIT) {
        remember_edit(world, cell, state);
        chunk_set_block(chunk, world->rules.facts, cell, state);
        light_update(chunk, &world->rules, cell);
        revise_around(world, cell.x >> 4, cell.z >> 4);
        world->edit_count++;
    }
    world_unlock(world);
}

static SectionFill fill_of(const Section *section, const StateFacts *facts) {
    if (section_is_air(section, facts))
        return SECTION_EMPTY;
    for (int i = 0; i < section->palette_size; i++)
        if (!facts[section->palette[i]].opaque_cube)
            return SECTION_MIXED;
    return SECTION_OPAQUE;
}

SectionFill world_section_fill(const World *world, Cell section) {
    world_lock_to_read(world);
    const Slot *slot = world_slot(world, section.x, section.z);
    SectionFill fill =
        slot && slot->chunk ? fill_of(chunk_section(slot->chunk, section.y), world->rules.facts) : SECTION_EMPTY;
    world_unlock(world);
    return fill;
}

void world_copy_blocks(const World *world, Cell section, BlockState out[SECTION_CELLS]) {
    world_lock_to_read(world);
    const Chunk *chunk = world_ready_chunk(world, section.x, section.z);
    if (chunk)
        section_decode(chunk_section(chunk, section.y), out);
    else
        memset(out, 0, SECTION_CELLS * sizeof *out);
    world_unlock(world);
}

// Which of three sections in a line holds a padded coordinate.
static int third_of(int coordinate) {
    return (coordinate + 16) >> 4;
}

// `count` rows along z. `line` is the western, middle and eastern section.
static void copy_rows(const Section *const line[3], int first, int count, BlockState *restrict states,
                      uint8_t *restrict light) {
    const Section *west = line[0], *middle = line[1], *east = line[2];
    for (; count--; first += 16, states += PADDED_SIDE, light += PADDED_SIDE) {
        states[0] = section_state(west, first + 15);
        section_decode_row(middle, first, states + 1);
        states[17] = section_state(east, first);
        light[0] = west->light[first + 15];
        memcpy(light + 1, middle->light + first, 16);
        light[17] = east->light[first];
    }
}

static void copy_biomes(const Section *level[3][3], PaddedSection *out) {
    for (int z = -1; z <= 4; z++)
        for (int x = -1; x <= 4; x++) {
            const Biome *biomes = level[third_of(z * 4)][third_of(x * 4)]->biomes;
            for (int y = 0; y < 4; y++)
                out->biomes[y][z + 1][x + 1] = biomes[y * 16 + (z & 3) * 4 + (x & 3)];
        }
}

static void copy_padded(const World *world, Cell section, PaddedSection *out) {
    const Section *around[3][3][3]; // [y][z][x]
    for (int i = 0; i < 9; i++) {
        const Chunk *chunk = world_slot(world, section.x + i % 3 - 1, section.z + i / 3 - 1)->chunk;
        for (int y = 0; y < 3; y++)
            around[y][i / 3][i % 3] = chunk_section(chunk, section.y + y - 1);
    }
    for (int y = -1; y <= 16; y++)
        for (int z = -1, count; z <= 16; z += count) {
            int start = padded_index(-1, y, z);
            count = z == 0 ? 16 : 1;
            copy_rows(around[third_of(y)][third_of(z)], section_index(0, y & 15, z & 15), count, out->states + start,
                      out->light + start);
        }
    copy_biomes(around[1], out);
}

void world_copy_section(const World *world, Cell section, PaddedSection *out) {
    world_lock_to_read(world);
    if (world_ready_chunk(world, section.x, section.z))
        copy_padded(world, section, out);
    else
        memset(out, 0, sizeof *out);
    world_unlock(world);
}
