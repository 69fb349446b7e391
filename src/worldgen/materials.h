// The blocks that the generator's code places. Buildings and trees name their own.
#pragma once

#include "block/block.h"

// clang-format off
#define PLAIN_MATERIALS(X)                                                                                             \
    X(AIR) X(CAVE_AIR) X(WATER) X(LAVA) X(BEDROCK) X(DEEPSLATE) X(STONE) X(ANDESITE) X(GRANITE) X(TUFF) X(COBBLESTONE) \
    X(COBBLESTONE_SLAB) X(GRAVEL) X(DIRT) X(COARSE_DIRT) X(PODZOL) X(GRASS_BLOCK) X(DIRT_PATH) X(SAND) X(SANDSTONE)    \
    X(CLAY) X(MOSS_BLOCK) X(SNOW_BLOCK) X(MAGMA_BLOCK) X(DRIPSTONE_BLOCK) X(CAVE_VINES_PLANT)                          \
    X(COAL_ORE) X(IRON_ORE) X(COPPER_ORE) X(GOLD_ORE) X(REDSTONE_ORE) X(LAPIS_ORE) X(DIAMOND_ORE) X(EMERALD_ORE)       \
    X(SHORT_GRASS) X(TALL_GRASS) X(FERN) X(LARGE_FERN) X(DANDELION) X(POPPY) X(CORNFLOWER) X(OXEYE_DAISY)              \
    X(AZURE_BLUET) X(ALLIUM) X(RED_TULIP) X(PINK_TULIP) X(LILY_OF_THE_VALLEY) X(LILAC) X(ROSE_BUSH) X(PEONY)           \
    X(RED_MUSHROOM) X(BROWN_MUSHROOM) X(SEAGRASS) X(TALL_SEAGRASS) X(KELP) X(KELP_PLANT) X(LILY_PAD) X(SUGAR_CANE)     \
    X(NETHERRACK) X(SOUL_SAND) X(BLACKSTONE) X(NETHER_QUARTZ_ORE) X(NETHER_GOLD_ORE) X(CRIMSON_NYLIUM)                 \
    X(WARPED_NYLIUM) X(CRIMSON_ROOTS) X(CRIMSON_FUNGUS) X(WARPED_ROOTS) X(WARPED_FUNGUS) X(WEEPING_VINES)              \
    X(WEEPING_VINES_PLANT) X(FIRE) X(SOUL_FIRE) X(END_STONE)

#define STATED_MATERIALS(X)                                                                                            \
    X(PETALS, "pink_petals[flower_amount=4]")                                                                          \
    X(GLOW_BERRIES, "cave_vines[berries=true]")                                                                        \
    X(STALACTITE, "pointed_dripstone[vertical_direction=down,thickness=frustum]")                                      \
    X(STALACTITE_TIP, "pointed_dripstone[vertical_direction=down,thickness=tip]")                                      \
    X(STALAGMITE, "pointed_dripstone[vertical_direction=up,thickness=frustum]")                                        \
    X(STALAGMITE_TIP, "pointed_dripstone[vertical_direction=up,thickness=tip]")
// clang-format on

#define MATERIAL_ENUMERATOR(name, ...) MAT_##name,
typedef enum { PLAIN_MATERIALS(MATERIAL_ENUMERATOR) STATED_MATERIALS(MATERIAL_ENUMERATOR) MAT_COUNT } Material;

typedef struct {
    BlockState states[MAT_COUNT];
    BlockState upper_halves[MAT_COUNT]; // of plants two blocks tall; air for the rest
} Materials;

void materials_load(Materials *materials, Blocks *blocks);

// One of several outcomes. A list ends with a chance of 0, whose material takes what is left.
typedef struct {
    Material material;
    float chance;
} Odds;

// `luck` is 0..1.
static inline Material odds_pick(const Odds *odds, float luck) {
    for (; odds->chance > 0 && luck >= odds->chance; odds++)
        luck -= odds->chance;
    return odds->material;
}
