// The biomes of Minecraft 26.1. The figures are derived from minecraft-data (PrismarineJS, MIT licence).
#include "block/biome.h"

#include "block/block.h"

#include <stdlib.h>

// In the order of Iris's CAT_* macros.
enum {
    NONE,
    TAIGA,
    EXTREME_HILLS,
    JUNGLE,
    MESA,
    PLAINS,
    SAVANNA,
    ICY,
    THE_END,
    BEACH,
    FOREST,
    OCEAN,
    DESERT,
    RIVER,
    SWAMP,
    MUSHROOM,
    NETHER,
    MOUNTAIN,
    UNDERGROUND
};
static const char *const CATEGORY_NAMES[] = {
    "none",   "taiga", "extreme_hills", "jungle", "mesa",  "plains",   "savanna", "icy",      "the_end",    "beach",
    "forest", "ocean", "desert",        "river",  "swamp", "mushroom", "nether",  "mountain", "underground"};

#define DRY PRECIPITATION_NONE
#define RAIN PRECIPITATION_RAIN
#define SNOW PRECIPITATION_SNOW

// Plains first, then sorted by name.
static const BiomeFacts BIOMES[] = {
    {"plains", PLAINS, RAIN, 0.8F, 0.4F, 0x78A7FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"badlands", MESA, DRY, 2.0F, 0.0F, 0x6EB1FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0x90814D, 0x9E814D},
    {"bamboo_jungle", JUNGLE, RAIN, 0.95F, 0.9F, 0x77A8FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"basalt_deltas", NETHER, DRY, 2.0F, 0.0F, 0x6EB1FF, 0x685F70, 0x3F76E4, 0x050533, 0, 0},
    {"beach", BEACH, RAIN, 0.8F, 0.4F, 0x78A7FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"birch_forest", FOREST, RAIN, 0.6F, 0.6F, 0x7AA5FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"cherry_grove", MOUNTAIN, RAIN, 0.5F, 0.8F, 0x7BA4FF, 0xC0D8FF, 0x5DB7EF, 0x5DB7EF, 0xB6DB61, 0xB6DB61},
    {"cold_ocean", OCEAN, RAIN, 0.5F, 0.5F, 0x7BA4FF, 0xC0D8FF, 0x3D57D6, 0x050533, 0, 0},
    {"crimson_forest", NETHER, DRY, 2.0F, 0.0F, 0x6EB1FF, 0x330303, 0x3F76E4, 0x050533, 0, 0},
    {"dark_forest", FOREST, RAIN, 0.7F, 0.8F, 0x79A6FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0x507A32, 0},
    {"deep_cold_ocean", OCEAN, RAIN, 0.5F, 0.5F, 0x7BA4FF, 0xC0D8FF, 0x3D57D6, 0x050533, 0, 0},
    {"deep_dark", UNDERGROUND, RAIN, 0.8F, 0.4F, 0x78A7FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"deep_frozen_ocean", OCEAN, RAIN, 0.5F, 0.5F, 0x7BA4FF, 0xC0D8FF, 0x3938C9, 0x050533, 0, 0},
    {"deep_lukewarm_ocean", OCEAN, RAIN, 0.5F, 0.5F, 0x7BA4FF, 0xC0D8FF, 0x45ADF2, 0x041633, 0, 0},
    {"deep_ocean", OCEAN, RAIN, 0.5F, 0.5F, 0x7BA4FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"desert", DESERT, DRY, 2.0F, 0.0F, 0x6EB1FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"dripstone_caves", UNDERGROUND, RAIN, 0.8F, 0.4F, 0x78A7FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"end_barrens", THE_END, DRY, 0.5F, 0.5F, 0, 0xA080A0, 0x3F76E4, 0x050533, 0, 0},
    {"end_highlands", THE_END, DRY, 0.5F, 0.5F, 0, 0xA080A0, 0x3F76E4, 0x050533, 0, 0},
    {"end_midlands", THE_END, DRY, 0.5F, 0.5F, 0, 0xA080A0, 0x3F76E4, 0x050533, 0, 0},
    {"eroded_badlands", MESA, DRY, 2.0F, 0.0F, 0x6EB1FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0x90814D, 0x9E814D},
    {"flower_forest", FOREST, RAIN, 0.7F, 0.8F, 0x79A6FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"forest", FOREST, RAIN, 0.7F, 0.8F, 0x79A6FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"frozen_ocean", OCEAN, SNOW, 0.0F, 0.5F, 0x7FA1FF, 0xC0D8FF, 0x3938C9, 0x050533, 0, 0},
    {"frozen_peaks", MOUNTAIN, SNOW, -0.7F, 0.9F, 0x859DFF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"frozen_river", RIVER, SNOW, 0.0F, 0.5F, 0x7FA1FF, 0xC0D8FF, 0x3938C9, 0x050533, 0, 0},
    {"grove", FOREST, SNOW, -0.2F, 0.8F, 0x81A0FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"ice_spikes", ICY, SNOW, 0.0F, 0.5F, 0x7FA1FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"jagged_peaks", MOUNTAIN, SNOW, -0.7F, 0.9F, 0x859DFF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"jungle", JUNGLE, RAIN, 0.95F, 0.9F, 0x77A8FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"lukewarm_ocean", OCEAN, RAIN, 0.5F, 0.5F, 0x7BA4FF, 0xC0D8FF, 0x45ADF2, 0x041633, 0, 0},
    {"lush_caves", UNDERGROUND, RAIN, 0.5F, 0.5F, 0x7BA4FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"mangrove_swamp", SWAMP, RAIN, 0.8F, 0.9F, 0x78A7FF, 0xC0D8FF, 0x3A7A6A, 0x4D7A60, 0x6A7039, 0x8DB127},
    {"meadow", MOUNTAIN, RAIN, 0.5F, 0.8F, 0x7BA4FF, 0xC0D8FF, 0x0E4ECF, 0x050533, 0, 0},
    {"mushroom_fields", MUSHROOM, RAIN, 0.9F, 1.0F, 0x77A8FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"nether_wastes", NETHER, DRY, 2.0F, 0.0F, 0x6EB1FF, 0x330808, 0x3F76E4, 0x050533, 0, 0},
    {"ocean", OCEAN, RAIN, 0.5F, 0.5F, 0x7BA4FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"old_growth_birch_forest", FOREST, RAIN, 0.6F, 0.6F, 0x7AA5FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"old_growth_pine_taiga", TAIGA, RAIN, 0.3F, 0.8F, 0x7CA3FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"old_growth_spruce_taiga", TAIGA, RAIN, 0.25F, 0.8F, 0x7DA3FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"pale_garden", FOREST, RAIN, 0.7F, 0.8F, 0xB9B9B9, 0x817770, 0x76889D, 0x556980, 0x778272, 0x878D76},
    {"river", RIVER, RAIN, 0.5F, 0.5F, 0x7BA4FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"savanna", SAVANNA, DRY, 2.0F, 0.0F, 0x6EB1FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"savanna_plateau", SAVANNA, DRY, 2.0F, 0.0F, 0x6EB1FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"small_end_islands", THE_END, DRY, 0.5F, 0.5F, 0, 0xA080A0, 0x3F76E4, 0x050533, 0, 0},
    {"snowy_beach", BEACH, SNOW, 0.05F, 0.3F, 0x7FA1FF, 0xC0D8FF, 0x3D57D6, 0x050533, 0, 0},
    {"snowy_plains", ICY, SNOW, 0.0F, 0.5F, 0x7FA1FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"snowy_slopes", MOUNTAIN, SNOW, -0.3F, 0.9F, 0x829FFF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"snowy_taiga", TAIGA, SNOW, -0.5F, 0.4F, 0x839EFF, 0xC0D8FF, 0x3D57D6, 0x050533, 0, 0},
    {"soul_sand_valley", NETHER, DRY, 2.0F, 0.0F, 0x6EB1FF, 0x1B4745, 0x3F76E4, 0x050533, 0, 0},
    {"sparse_jungle", JUNGLE, RAIN, 0.95F, 0.8F, 0x77A8FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"stony_peaks", MOUNTAIN, RAIN, 1.0F, 0.3F, 0x76A8FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"stony_shore", BEACH, RAIN, 0.2F, 0.3F, 0x7DA2FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"sunflower_plains", PLAINS, RAIN, 0.8F, 0.4F, 0x78A7FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"swamp", SWAMP, RAIN, 0.8F, 0.9F, 0x78A7FF, 0xC0D8FF, 0x617B64, 0x232317, 0x6A7039, 0x6A7039},
    {"taiga", TAIGA, RAIN, 0.25F, 0.8F, 0x7DA3FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"the_end", THE_END, DRY, 0.5F, 0.5F, 0, 0xA080A0, 0x3F76E4, 0x050533, 0, 0},
    {"the_void", NONE, DRY, 0.5F, 0.5F, 0x7BA4FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"warm_ocean", OCEAN, RAIN, 0.5F, 0.5F, 0x7BA4FF, 0xC0D8FF, 0x43D5EE, 0x041F33, 0, 0},
    {"warped_forest", NETHER, DRY, 2.0F, 0.0F, 0x6EB1FF, 0x1A051A, 0x3F76E4, 0x050533, 0, 0},
    {"windswept_forest", EXTREME_HILLS, RAIN, 0.2F, 0.3F, 0x7DA2FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"windswept_gravelly_hills", EXTREME_HILLS, RAIN, 0.2F, 0.3F, 0x7DA2FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"windswept_hills", EXTREME_HILLS, RAIN, 0.2F, 0.3F, 0x7DA2FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"windswept_savanna", SAVANNA, DRY, 2.0F, 0.0F, 0x6EB1FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0, 0},
    {"wooded_badlands", MESA, DRY, 2.0F, 0.0F, 0x6EB1FF, 0xC0D8FF, 0x3F76E4, 0x050533, 0x90814D, 0x9E814D},
};

// The biomes before 1.18, when saves held numbers.
static const struct {
    int number;
    const char *name, *renamed_to;
} OLD_BIOMES[] = {
    {0, "ocean", NULL},
    {1, "plains", NULL},
    {2, "desert", NULL},
    {3, "mountains", "windswept_hills"},
    {4, "forest", NULL},
    {5, "taiga", NULL},
    {6, "swamp", NULL},
    {7, "river", NULL},
    {8, "nether_wastes", NULL},
    {9, "the_end", NULL},
    {10, "frozen_ocean", NULL},
    {11, "frozen_river", NULL},
    {12, "snowy_tundra", "snowy_plains"},
    {13, "snowy_mountains", "snowy_plains"},
    {14, "mushroom_fields", NULL},
    {15, "mushroom_field_shore", "mushroom_fields"},
    {16, "beach", NULL},
    {17, "desert_hills", "desert"},
    {18, "wooded_hills", "forest"},
    {19, "taiga_hills", "taiga"},
    {20, "mountain_edge", "windswept_hills"},
    {21, "jungle", NULL},
    {22, "jungle_hills", "jungle"},
    {23, "jungle_edge", "sparse_jungle"},
    {24, "deep_ocean", NULL},
    {25, "stone_shore", "stony_shore"},
    {26, "snowy_beach", NULL},
    {27, "birch_forest", NULL},
    {28, "birch_forest_hills", "birch_forest"},
    {29, "dark_forest", NULL},
    {30, "snowy_taiga", NULL},
    {31, "snowy_taiga_hills", "snowy_taiga"},
    {32, "giant_tree_taiga", "old_growth_pine_taiga"},
    {33, "giant_tree_taiga_hills", "old_growth_pine_taiga"},
    {34, "wooded_mountains", "windswept_forest"},
    {35, "savanna", NULL},
    {36, "savanna_plateau", NULL},
    {37, "badlands", NULL},
    {38, "wooded_badlands_plateau", "wooded_badlands"},
    {39, "badlands_plateau", "badlands"},
    {40, "small_end_islands", NULL},
    {41, "end_midlands", NULL},
    {42, "end_highlands", NULL},
    {43, "end_barrens", NULL},
    {44, "warm_ocean", NULL},
    {45, "lukewarm_ocean", NULL},
    {46, "cold_ocean", NULL},
    {47, "deep_warm_ocean", "warm_ocean"},
    {48, "deep_lukewarm_ocean", NULL},
    {49, "deep_cold_ocean", NULL},
    {50, "deep_frozen_ocean", NULL},
    {127, "the_void", NULL},
    {129, "sunflower_plains", NULL},
    {130, "desert_lakes", "desert"},
    {131, "gravelly_mountains", "windswept_gravelly_hills"},
    {132, "flower_forest", NULL},
    {133, "taiga_mountains", "taiga"},
    {134, "swamp_hills", "swamp"},
    {140, "ice_spikes", NULL},
    {149, "modified_jungle", "jungle"},
    {151, "modified_jungle_edge", "sparse_jungle"},
    {155, "tall_birch_forest", "old_growth_birch_forest"},
    {156, "tall_birch_hills", "old_growth_birch_forest"},
    {157, "dark_forest_hills", "dark_forest"},
    {158, "snowy_taiga_mountains", "snowy_taiga"},
    {160, "giant_spruce_taiga", "old_growth_spruce_taiga"},
    {161, "giant_spruce_taiga_hills", "old_growth_spruce_taiga"},
    {162, "modified_gravelly_mountains", "windswept_gravelly_hills"},
    {163, "shattered_savanna", "windswept_savanna"},
    {164, "shattered_savanna_plateau", "windswept_savanna"},
    {165, "eroded_badlands", NULL},
    {166, "modified_wooded_badlands_plateau", "wooded_badlands"},
    {167, "modified_badlands_plateau", "badlands"},
    {168, "bamboo_jungle", NULL},
    {169, "bamboo_jungle_hills", "bamboo_jungle"},
    {170, "soul_sand_valley", NULL},
    {171, "crimson_forest", NULL},
    {172, "warped_forest", NULL},
    {173, "basalt_deltas", NULL},
    {174, "dripstone_caves", NULL},
    {175, "lush_caves", NULL},
};

int biome_count(void) {
    return COUNT_OF(BIOMES);
}

const BiomeFacts *biome_facts(Biome biome) {
    return &BIOMES[biome < COUNT_OF(BIOMES) ? biome : BIOME_PLAINS];
}

static int compare_names(const void *key, const void *facts) {
    return str_compare(*(const Str *)key, str_from(((const BiomeFacts *)facts)->name));
}

Biome biome_find(Str name) {
    name = name_without_namespace(name);
    const BiomeFacts *found = bsearch(&name, BIOMES + 1, COUNT_OF(BIOMES) - 1, sizeof *BIOMES, compare_names);
    if (found)
        return (Biome)(found - BIOMES);
    for (size_t i = 0; i < COUNT_OF(OLD_BIOMES); i++)
        if (OLD_BIOMES[i].renamed_to && str_is(name, OLD_BIOMES[i].name))
            return biome_find(str_from(OLD_BIOMES[i].renamed_to));
    return BIOME_PLAINS;
}

Biome biome_from_number(int number) {
    for (size_t i = 0; i < COUNT_OF(OLD_BIOMES); i++)
        if (OLD_BIOMES[i].number == number)
            return biome_find(str_from(OLD_BIOMES[i].name));
    return BIOME_PLAINS;
}

const char *biome_category_name(int category) {
    return category >= 0 && category < (int)COUNT_OF(CATEGORY_NAMES) ? CATEGORY_NAMES[category] : NULL;
}
