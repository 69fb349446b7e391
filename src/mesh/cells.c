#include "mesh/cells.h"

__attribute__((cold)) static uint8_t kind_of(const Shapes *shapes, BlockState state) {
    const StateFacts *facts = &shapes->facts[state];
    const Shape *shape = shapes_get(shapes, state);
    bool covers = memcmp(shape->hides_alike, (SideMask[FACE_COUNT]){0}, sizeof shape->hides_alike) != 0;
    bool glass = facts->hides_own_kind && facts->opacity == 0;
    return (uint8_t)(CELL_KNOWN | (facts->opaque_cube ? CELL_OPAQUE : 0) | (shape->stops_sight ? CELL_WALL : 0) |
                     (covers ? CELL_COVERS : 0) | (facts->full_cube && !facts->emission && !glass ? CELL_DARKENS : 0) |
                     (facts->invisible ? 0 : CELL_MODEL) | (facts->fluid == FLUID_WATER ? CELL_WATER : 0) |
                     (facts->fluid == FLUID_LAVA ? CELL_LAVA : 0));
}

static inline void classify(const Shapes *shapes, const BlockState *states, int count, uint8_t *out) {
    _Atomic uint8_t *kinds = shapes->kinds;
#pragma GCC unroll 8
    for (int i = 0; i < count; i++)
        out[i] = atomic_load_explicit(&kinds[states[i]], memory_order_relaxed);
    for (uint8_t *unknown = out; (unknown = memchr(unknown, 0, out + count - unknown));) {
        BlockState state = states[unknown - out];
        if (!kinds[state])
            kinds[state] = kind_of(shapes, state);
        *unknown = kinds[state];
    }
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
    classify(shapes, cells->blocks.states, PADDED_CELLS, cells->kinds);
    // The compiler vectorises only a loop of whole vectors.
    take_samples(cells, 0, PADDED_CELLS & ~15);
    take_samples(cells, PADDED_CELLS & ~15, PADDED_CELLS & 15);
}

void cells_read_kinds(uint8_t kinds[SECTION_CELLS], const World *world, const Shapes *shapes, Cell section) {
    BlockState states[SECTION_CELLS];
    world_copy_blocks(world, section, states);
    classify(shapes, states, SECTION_CELLS, kinds);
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
