// Finds blocks near a point.
#include "world/store.h"

#include "base/array.h"

#include <stdlib.h>

static bool within_reach(const BlockSearch *search, Cell cell) {
    return abs(cell.x - search->centre.x) <= search->reach && abs(cell.z - search->centre.z) <= search->reach &&
           abs(cell.y - search->centre.y) <= search->reach_height;
}

// The next index from `start` on that holds a palette entry, or SECTION_CELLS.
static int find_entry(const Section *section, int entry, int start) {
    if (section->direct) {
        while (start < SECTION_CELLS && section->direct[start] != section->palette[entry])
            start++;
        return start;
    }
    const uint8_t *match = memchr(section->indices + start, entry, SECTION_CELLS - start);
    return match ? (int)(match - section->indices) : SECTION_CELLS;
}

static void search_section(const Section *section, Cell corner, const BlockSearch *search, FoundBlock **found) {
    for (int entry = 0; entry < section->palette_size; entry++) {
        if (!search->wanted(search->context, section->palette[entry]))
            continue;
        for (int i = find_entry(section, entry, 0); i < SECTION_CELLS; i = find_entry(section, entry, i + 1)) {
            Cell cell = {corner.x + (i & 15), corner.y + (i >> 8), corner.z + (i >> 4 & 15)};
            if (within_reach(search, cell))
                arrput(*found, ((FoundBlock){cell, section->palette[entry]}));
        }
    }
}

static void search_chunk(const Chunk *chunk, ChunkPlace place, const BlockSearch *search, FoundBlock **found) {
    for (int y = chunk->min_filled; y <= chunk->max_filled; y++)
        if (abs(y * 16 + 8 - search->centre.y) - 8 <= search->reach_height)
            search_section(chunk_section(chunk, y), (Cell){place.x * 16, y * 16, place.z * 16}, search, found);
}

FoundBlock *world_find_blocks(const World *world, const BlockSearch *search) {
    Cell centre = search->centre;
    FoundBlock *found = NULL;
    world_lock_to_read(world);
    for (int z = (centre.z - search->reach) >> 4; z <= (centre.z + search->reach) >> 4; z++)
        for (int x = (centre.x - search->reach) >> 4; x <= (centre.x + search->reach) >> 4; x++) {
            const Chunk *chunk = world_chunk_in_range(world, x, z);
            if (chunk)
                search_chunk(chunk, (ChunkPlace){x, z}, search, &found);
        }
    world_unlock(world);
    return found;
}
