// Finds blocks in a box.
#include "world/store.h"

#include "base/array.h"

static bool is_inside(const BlockSearch *search, Cell cell) {
    Cell low = search->low, high = search->high;
    return cell.x >= low.x && cell.x <= high.x && cell.y >= low.y && cell.y <= high.y && cell.z >= low.z &&
           cell.z <= high.z;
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
            if (is_inside(search, cell))
                arrput(*found, ((FoundBlock){cell, section->palette[entry]}));
        }
    }
}

static void search_chunk(const Chunk *chunk, ChunkPlace place, const BlockSearch *search, FoundBlock **found) {
    for (int y = chunk->min_filled; y <= chunk->max_filled; y++)
        if (y >= search->low.y >> 4 && y <= search->high.y >> 4)
            search_section(chunk_section(chunk, y), (Cell){place.x * 16, y * 16, place.z * 16}, search, found);
}

FoundBlock *world_find_blocks(const World *world, const BlockSearch *search) {
    FoundBlock *found = NULL;
    world_lock_to_read(world);
    for (int z = search->low.z >> 4; z <= search->high.z >> 4; z++)
        for (int x = search->low.x >> 4; x <= search->high.x >> 4; x++) {
            const Chunk *chunk = world_chunk_in_range(world, x, z);
            if (chunk)
                search_chunk(chunk, (ChunkPlace){x, z}, search, &found);
        }
    world_unlock(world);
    return found;
}
