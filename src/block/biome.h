// The game's biomes: climate and colours.
#pragma once

#include "base/str.h"

// An index into the table, and the value of packs' BIOME_* macros.
typedef uint8_t Biome;
enum { BIOME_PLAINS = 0 };

typedef enum { PRECIPITATION_NONE, PRECIPITATION_RAIN, PRECIPITATION_SNOW } Precipitation;

// Colours are 0xRRGGBB.
typedef struct {
    const char *name; // without a namespace
    int category;     // the value of packs' CAT_* macros
    Precipitation precipitation;
    float temperature, downfall;
    uint32_t sky, fog, water, water_fog;
    uint32_t grass, foliage; // 0 where the colour map decides
} BiomeFacts;

int biome_count(void);
const BiomeFacts *biome_facts(Biome biome);
// The namespace is optional and old names are followed. Plains for an unknown name.
Biome biome_find(Str name);
// As numbered in saves before 1.18. Plains for an unknown number.
Biome biome_from_number(int number);
// Lower-case, as in Iris ("none", "taiga", ...). NULL past the last.
const char *biome_category_name(int category);
