// Finds where light starts; flood.c does the spreading.
#include "world/light.h"

#include "base/array.h"
#include "world/flood.h"

#include <limits.h>

enum { COLUMNS = 256 };

// Saves leave out the sky light over their highest array, in air that the section above lights, and in the dark.
static void complete_stored_sky(Chunk *chunk, const StateFacts *facts) {
    bool open = true;
    for (int y = chunk_highest(chunk); y >= chunk->lowest; y--) {
        Section *section = chunk_grow_to(chunk, y);
        open &= !section->has_stored_sky;
        if (section->has_stored_sky || !(open || section_is_air(section, facts)))
            continue;
        const Section *above = chunk_section(chunk, y + 1);
        if (!section->own_light && !above->own_light) {
            section_fill_light(section, above->light[0]);
            continue;
        }
        uint8_t *light = section_edit_light(section);
        for (int i = 0; i < SECTION_CELLS; i++)
            light[i] |= above->light[i % COLUMNS] & LIGHT_OPEN_SKY;
    }
}

static bool section_is_clear(const Section *section, const StateFacts *facts) {
    for (int i = 0; i < section->palette_size; i++)
        if (facts[section->palette[i]].opacity || facts[section->palette[i]].sealed_faces)
            return false;
    return true;
}

// Lets the sky straight down the columns that are still open, and notes the lowest y that it reaches in those that
// close. Returns how many did.
static int pour_sky(Section *section, int base_y, const StateFacts *facts, int floors[COLUMNS]) {
    uint8_t *restrict light = section_edit_light(section);
    int closed = 0;
    for (int column = 0; column < COLUMNS; column++) {
        if (floors[column] != INT_MIN)
            continue;
        for (int index = 15 * COLUMNS + column; index >= 0; index -= COLUMNS) {
            BlockState state = section_state(section, index);
            const StateFacts *block = &facts[state];
            bool enters = state == STATE_AIR || (!block->opacity && !(block->sealed_faces & 1 << FACE_UP));
            if (enters)
                light[index] = LIGHT_OPEN_SKY;
            if (state != STATE_AIR && (!enters || block->sealed_faces & 1 << FACE_DOWN)) {
                floors[column] = base_y + index / COLUMNS + !enters;
                closed++;
                break;
            }
        }
    }
    return closed;
}

static void light_open_columns(Chunk *chunk, const StateFacts *facts, int floors[COLUMNS]) {
    for (int column = 0; column < COLUMNS; column++)
        floors[column] = INT_MIN;
    int closed = 0;
    for (int y = chunk_highest(chunk); y >= chunk->lowest && closed < COLUMNS; y--) {
        Section *section = chunk_grow_to(chunk, y);
        if (closed == 0 && section_is_clear(section, facts))
            section_fill_light(section, LIGHT_OPEN_SKY);
        else
            closed += pour_sky(section, y * 16, facts, floors);
    }
    for (int column = 0; column < COLUMNS; column++)
        floors[column] = floors[column] == INT_MIN ? chunk->lowest * 16 : floors[column];
}

// Between a column and the next, from the one that the sky reaches further down. `column` is at y 0.
static inline void light_step(Flood *flood, Site column, Face face, int floor, int next_floor) {
    int next = column.at + (face == FACE_EAST ? 1 : 16);
    for (int y = floor; y < next_floor; y++)
        flood_pass(flood, (Site){column.chunk, column.at + y * COLUMNS}, face);
    for (int y = next_floor; y < floor; y++)
        flood_pass(flood, (Site){column.chunk, next + y * COLUMNS}, face_opposite(face));
}

// Open sky spreads from the foot of each column, and sideways wherever the next column ends higher.
static void light_sky(Chunk *chunk, const StateFacts *facts) {
    int floors[COLUMNS];
    light_open_columns(chunk, facts, floors);
    Flood flood = {.facts = facts, .channel = LIGHT_SKY};
    for (int column = 0; column < COLUMNS; column++) {
        int x = column & 15, z = column >> 4;
        flood_pass(&flood, site_in(chunk, x, floors[column], z), FACE_DOWN);
        if (x < 15)
            light_step(&flood, site_in(chunk, x, 0, z), FACE_EAST, floors[column], floors[column + 1]);
        if (z < 15)
            light_step(&flood, site_in(chunk, x, 0, z), FACE_SOUTH, floors[column], floors[column + 16]);
    }
    flood_finish(&flood);
}

static bool section_shines(const Section *section, const StateFacts *facts) {
    for (int i = 0; i < section->palette_size; i++)
        if (facts[section->palette[i]].emission)
            return true;
    return false;
}

static void light_emitters(Chunk *chunk, const StateFacts *facts) {
    Flood flood = {.facts = facts, .channel = LIGHT_BLOCK};
    for (int y = chunk->min_filled; y <= chunk->max_filled; y++) {
        const Section *section = chunk_section(chunk, y);
        if (!section_shines(section, facts))
            continue;
        for (int i = 0; i < SECTION_CELLS; i++) {
            int emission = facts[section_state(section, i)].emission;
            if (emission)
                flood_shine(&flood, (Site){chunk, y * SECTION_CELLS + i}, emission);
        }
    }
    flood_finish(&flood);
}

void light_chunk(Chunk *chunk, const ChunkRules *rules) {
    if (rules->open_light)
        (chunk->has_stored_light ? complete_stored_sky : light_sky)(chunk, rules->facts);
    if (!chunk->has_stored_light)
        light_emitters(chunk, rules->facts);
}

// Offers light across one side of one section, from the brighter cell of each pair.
static void join_section(Flood floods[LIGHT_CHANNELS], Chunk *chunk, Face face, int y) {
    Chunk *other = chunk->beside[face];
    const uint8_t *near = chunk_section(chunk, y)->light, *far = chunk_section(other, y)->light;
    if (near == far)
        return;
    int across = face >= FACE_WEST ? 1 : 16, along = face >= FACE_WEST ? 16 : 1;
    int near_edge = face == FACE_EAST || face == FACE_SOUTH ? 15 * across : 0, far_edge = 15 * across - near_edge;
    for (int pair = 0; pair < 256; pair++) {
        int index = (pair >> 4) * COLUMNS + (pair & 15) * along;
        int here = near[index + near_edge], there = far[index + far_edge];
        if (here == there)
            continue;
        int leads[] = {[LIGHT_SKY] = (here >> 4) - (there >> 4), [LIGHT_BLOCK] = (here & 15) - (there & 15)};
        for (LightChannel channel = 0; channel < LIGHT_CHANNELS; channel++) {
            if (leads[channel] > 1)
                flood_pass(&floods[channel], (Site){chunk, y * SECTION_CELLS + index + near_edge}, face);
            else if (leads[channel] < -1)
                flood_pass(&floods[channel], (Site){other, y * SECTION_CELLS + index + far_edge}, face_opposite(face));
        }
    }
}

void light_join(Chunk *chunk, const ChunkRules *rules) {
    Flood floods[] = {{.facts = rules->facts, .channel = LIGHT_SKY}, {.facts = rules->facts, .channel = LIGHT_BLOCK}};
    for (Face face = FACE_NORTH; face < FACE_COUNT; face++) {
        const Chunk *other = chunk->beside[face];
        if (!other || (chunk->has_stored_light && other->has_stored_light))
            continue;
        int lowest = chunk->lowest > other->lowest ? chunk->lowest : other->lowest;
        for (int y = lowest; y <= chunk_highest(chunk) || y <= chunk_highest(other); y++)
            join_section(floods, chunk, face, y);
    }
    flood_finish(&floods[LIGHT_SKY]);
    flood_finish(&floods[LIGHT_BLOCK]);
}

void light_update(Chunk *chunk, const ChunkRules *rules, Cell cell) {
    for (LightChannel channel = 0; channel < LIGHT_CHANNELS; channel++) {
        Flood flood = {.facts = rules->facts, .channel = channel, .overwrites_stored = true};
        flood_darken(&flood, site_in(chunk, cell.x & 15, cell.y, cell.z & 15));
        flood_finish(&flood);
    }
}
