#include "mesh/cells.h"

#include "base/os.h"

// Needs the models of opaque cubes alone, so that no other is baked for a section that is never meshed.
static uint8_t outline_kind(const Shapes *shapes, BlockState state) {
    if (!shapes->facts[state].opaque_cube)
        return CELL_KNOWN;
    return CELL_KNOWN | CELL_OPAQUE | (shapes_get(shapes, state)->stops_sight ? CELL_WALL : 0);
}

static uint8_t full_kind(const Shapes *shapes, BlockState state) {
    const StateFacts *facts = &shapes->facts[state];
    const Shape *shape = shapes_get(shapes, state);
    bool covers = memcmp(shape->hides_alike, (SideMask[FACE_COUNT]){0}, sizeof shape->hides_alike) != 0;
    bool glass = facts->hides_own_kind && facts->opacity == 0;
    return (uint8_t)(outline_kind(shapes, state) | (covers ? CELL_COVERS : 0) |
                     (facts->full_cube && !facts->emission && !glass ? CELL_DARKENS : 0) |
                     (facts->invisible ? 0 : CELL_MODEL) | (facts->fluid == FLUID_WATER ? CELL_WATER : 0) |
                     (facts->fluid == FLUID_LAVA ? CELL_LAVA : 0));
}

// Returns the processor time that went into states never met before.
static inline double classify(const Shapes *shapes, bool full, const BlockState *states, int count, uint8_t *out) {
    _Atomic uint8_t *kinds = full ? shapes->full_kinds : shapes->outline_kinds;
#pragma GCC unroll 8
    for (int i = 0; i < count; i++)
        out[i] = atomic_load_explicit(&kinds[states[i]], memory_order_relaxed);
    if (!memchr(out, 0, count))
        return 0;
    double start = os_thread_seconds();
    for (int i = 0; i < count; i++) {
        if (!kinds[states[i]])
            kinds[states[i]] = (full ? full_kind : outline_kind)(shapes, states[i]);
        out[i] = kinds[states[i]];
    }
    return os_thread_seconds() - start;
}

static inline void take_samples(Cells *cells, int first, int count) {
    for (int i = first; i < first + count; i++) {
        uint16_t both = (uint16_t)(cells->kinds[i] << 8 | cells->blocks.light[i]);
        cells->samples[i] =
            (int16_t)((both & (SAMPLE_OPAQUE | SAMPLE_DARKENS | 15)) | (both & 240) * (SAMPLE_SKY / 16));
    }
}

void cells_read(Cells *cells, const World *world, const Shapes *shapes, Cell section) {
    world_copy_section(world, section, &cells->blocks);
    cells->facts = shapes->facts;
    cells->baking_seconds = classify(shapes, true, cells->blocks.states, PADDED_CELLS, cells->kinds);
    // The compiler vectorises only a loop of whole vectors.
    take_samples(cells, 0, PADDED_CELLS & ~15);
    take_samples(cells, PADDED_CELLS & ~15, PADDED_CELLS & 15);
}

void cells_read_outline(uint8_t kinds[SECTION_CELLS], const World *world, const Shapes *shapes, Cell section) {
    BlockState states[SECTION_CELLS];
    world_copy_blocks(world, section, states);
    classify(shapes, false, states, SECTION_CELLS, kinds);
}

// Five columns in a line always fall in two biome cells.
uint32_t cells_tint(const Cells *cells, const Resources *resources, const StateFacts *facts, Cell local) {
    int x = local.x + 2, z = local.z + 2;
    const Biome(*level)[PADDED_BIOME_SIDE] = cells->blocks.biomes[local.y / 4];
    Biome biomes[4] = {level[z / 4][x / 4], level[z / 4][x / 4 + 1], level[z / 4 + 1][x / 4],
                       level[z / 4 + 1][x / 4 + 1]};
    if (biomes[0] == biomes[1] && biomes[0] == biomes[2] && biomes[0] == biomes[3])
        return resources_tint(resources, facts, biomes[0]);
    uint32_t red = 0, green = 0, blue = 0;
    for (int i = 0; i < 4; i++) {
        uint32_t columns = (i & 1 ? 1 + x % 4 : 4 - x % 4) * (i & 2 ? 1 + z % 4 : 4 - z % 4);
        uint32_t color = resources_tint(resources, facts, biomes[i]);
        red += columns * (color >> 16 & 255);
        green += columns * (color >> 8 & 255);
        blue += columns * (color & 255);
    }
    return red / 25 << 16 | green / 25 << 8 | blue / 25;
}
