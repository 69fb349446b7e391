// Trees, and other things that stand about in the wild. Each species is grown in a few shapes, once.
#pragma once

#include "worldgen/blueprint.h"

typedef enum {
    SPECIES_OAK,
    SPECIES_GREAT_OAK,
    SPECIES_BIRCH,
    SPECIES_SPRUCE,
    SPECIES_CHERRY,
    SPECIES_BUSH,
    SPECIES_AZALEA,
    SPECIES_BOULDER,
    SPECIES_CRIMSON,
    SPECIES_WARPED,
    SPECIES_GLOWSTONE, // hangs down from its anchor
    SPECIES_CHORUS,
    SPECIES_COUNT,
} Species;

// No tree reaches further than this from its trunk.
enum { TREE_REACH = 6, TREE_SHAPES = 6 };

typedef struct {
    Blueprint shapes[SPECIES_COUNT][TREE_SHAPES]; // anchored in the first cell over the ground
} Trees;

// Grows the species of one dimension.
void trees_grow(Trees *trees, Arena *arena, Blocks *blocks, Dimension dimension);
// SPECIES_COUNT if the dimension has none of this name.
Species species_find(Str name, Dimension dimension);
