#include "formats/start.h"

#include "base/array.h"
#include "formats/level.h"
#include "formats/vantage.h"

#include <stdlib.h>

// Only so much is looked at, however large the save.
enum { REGIONS_AT_ONCE = 4, REGION_LIMIT = 256, CHUNK_LIMIT = 8192, CROWD_RADIUS = 3 };
enum { MODERN_BOTTOM = -64, SEA_SURFACE = 62 };

typedef struct {
    int64_t rank; // the lowest comes first
    int index;    // settles ties
    Cell cell;
} Ranked;

static int compare_ranks(const void *a, const void *b) {
    const Ranked *first = a, *second = b;
    return first->rank != second->rank ? (first->rank > second->rank ? 1 : -1) : first->index - second->index;
}

// Finished chunks and builds take more room than the rest, so the middle of the heaviest crowd is worth a look.
static int crowd_weight(const uint8_t sizes[REGION_CHUNKS], int index) {
    int weight = 0;
    for (int dz = -CROWD_RADIUS; dz <= CROWD_RADIUS; dz++) {
        for (int dx = -CROWD_RADIUS; dx <= CROWD_RADIUS; dx++) {
            int x = index % REGION_SIDE + dx, z = index / REGION_SIDE + dz;
            if (x >= 0 && x < REGION_SIDE && z >= 0 && z < REGION_SIDE)
                weight += sizes[z * REGION_SIDE + x] * (2 * CROWD_RADIUS + 1 - abs(dx) - abs(dz));
        }
    }
    return weight;
}

static Ranked *rank_chunks(Store *store, const Layout *layout, const Ranked *regions, ptrdiff_t count) {
    Ranked *chunks = NULL;
    for (ptrdiff_t r = 0; r < count; r++) {
        const Region *region = &layout->regions[regions[r].index];
        uint8_t sizes[REGION_CHUNKS];
        region_read_sizes(store, region, sizes);
        for (int i = 0; i < REGION_CHUNKS; i++) {
            int index = (int)arrlen(chunks);
            if (sizes[i])
                arrput(chunks, ((Ranked){-crowd_weight(sizes, i), index, region_chunk(region, i)}));
        }
    }
    if (chunks)
        qsort(chunks, arrlenu(chunks), sizeof *chunks, compare_ranks);
    return chunks;
}

static Vantage *find_terrain(Store *store, const Layout *layout, const Blocks *blocks, const ChunkSource *source,
                             Cell near) {
    Ranked *regions = NULL;
    for (int i = 0; i < arrlen(layout->regions); i++) {
        int64_t dx = layout->regions[i].x * 512 + 256 - near.x, dz = layout->regions[i].z * 512 + 256 - near.z;
        arrput(regions, ((Ranked){.rank = dx * dx + dz * dz, .index = i}));
    }
    if (regions)
        qsort(regions, arrlenu(regions), sizeof *regions, compare_ranks);
    Vantage *vantage = NULL;
    ptrdiff_t count = arrlen(regions) < REGION_LIMIT ? arrlen(regions) : REGION_LIMIT, tries = 0;
    for (ptrdiff_t first = 0; !vantage && first < count && tries < CHUNK_LIMIT; first += REGIONS_AT_ONCE) {
        Ranked *chunks = rank_chunks(store, layout, regions + first,
                                     count - first < REGIONS_AT_ONCE ? count - first : REGIONS_AT_ONCE);
        for (ptrdiff_t i = 0; !vantage && i < arrlen(chunks); i++, tries++)
            vantage = vantage_create(source, blocks, chunks[i].cell.x, chunks[i].cell.z);
        arrfree(chunks);
    }
    arrfree(regions);
    return vantage;
}

static Vantage *start_at_player(Pose player, const Blocks *blocks, ChunkSource *source) {
    Cell eye = cell_at(player.eye);
    Vantage *vantage = vantage_create(source, blocks, eye.x >> 4, eye.z >> 4);
    if (vantage)
        source->start = vantage_is_clear(vantage, eye) ? player : vantage_best(vantage);
    return vantage;
}

static Vantage *start_at_spawn(Cell spawn, const Blocks *blocks, ChunkSource *source) {
    Vantage *vantage = vantage_create(source, blocks, spawn.x >> 4, spawn.z >> 4);
    if (vantage && !vantage_from_spawn(vantage, spawn, &source->start))
        source->start = vantage_best(vantage);
    return vantage;
}

bool start_choose(Store *store, const Layout *layout, const Blocks *blocks, ChunkSource *source, Diags *diags) {
    LevelStart level =
        layout->save_folder ? level_read_start(store, layout->save_folder, source->dimension, diags) : (LevelStart){0};
    Vantage *vantage = level.has_player ? start_at_player(level.player, blocks, source) : NULL;
    if (!vantage && level.has_spawn)
        vantage = start_at_spawn(level.spawn, blocks, source);
    if (!vantage) {
        vantage = find_terrain(store, layout, blocks, source, level.has_spawn ? level.spawn : (Cell){0});
        source->start = vantage ? vantage_best(vantage) : (Pose){.eye = {0.5, 80, 0.5}};
    }
    if (!vantage)
        return false;
    int bottom, top;
    vantage_extent(vantage, &bottom, &top);
    vantage_destroy(vantage);
    source->bottom_y = bottom >= 0 ? 0 : bottom < MODERN_BOTTOM ? bottom : MODERN_BOTTOM;
    // Ordinary terrain runs from the bottom of the world up to the sea, at least.
    source->floating = source->dimension == DIMENSION_OVERWORLD && (bottom > source->bottom_y || top < SEA_SURFACE);
    return true;
}
