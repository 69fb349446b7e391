#include "worldgen/trees.h"

#include "worldgen/noise.h"

#include <math.h>
#include <stdlib.h>

typedef struct Growth Growth;

typedef struct {
    const char *name;
    Dimension dimension;
    void (*grow)(Growth *growth);
    const char *wood, *leaves;
    int shortest, tallest; // the trunk
    float width, depth;    // a clump of leaves: its radius across and its radius upwards
    int boughs;
    float spread; // how far the boughs reach
} SpeciesRule;

struct Growth {
    const SpeciesRule *rule;
    const Blocks *blocks;
    BlockState wood, leaves;
    int height;
    uint64_t seed;
    Blueprint shape;
};

static void put_wood(Growth *growth, Cell cell, BlockState state) {
    BlockState *target = blueprint_cell(&growth->shape, cell);
    if (target)
        *target = state;
}

static void put_leaves(Growth *growth, Cell cell, BlockState state) {
    BlockState *target = blueprint_cell(&growth->shape, cell);
    if (target && *target == BLUEPRINT_KEEP)
        *target = state;
}

static void grow_trunk(Growth *growth, int height) {
    for (int y = -1; y < height; y++)
        put_wood(growth, (Cell){0, y, 0}, growth->wood);
}

// Round on top and flatter underneath, with a ragged rim.
static void grow_clump(Growth *growth, Cell centre, float width, float depth) {
    int reach = (int)width;
    for (int y = -(int)depth; y <= (int)depth; y++)
        for (int z = -reach; z <= reach; z++)
            for (int x = -reach; x <= reach; x++) {
                float rise = (float)y / (y < 0 ? depth * 0.75F : depth);
                if ((float)(x * x + z * z) / (width * width) + rise * rise < 1.05F - 0.3F * roll(&growth->seed))
                    put_leaves(growth, (Cell){centre.x + x, centre.y + y, centre.z + z}, growth->leaves);
            }
}

// Reaches out first and turns upwards towards its end.
static void grow_bough(Growth *growth, int start_y, Cell end) {
    BlockState level = blocks_with(growth->blocks, growth->wood, "axis", abs(end.x) > abs(end.z) ? "x" : "z");
    int steps = abs(end.x) > abs(end.z) ? abs(end.x) : abs(end.z);
    int y = start_y;
    for (int step = 1; step <= steps; step++) {
        y = start_y + (end.y - 1 - start_y) * step * step / (steps * steps + 1);
        put_wood(growth, (Cell){end.x * step / steps, y, end.z * step / steps}, level);
    }
    while (++y <= end.y)
        put_wood(growth, (Cell){end.x, y, end.z}, growth->wood);
}

static void grow_broadleaf(Growth *growth) {
    static const float COMPASS[][2] = {{1, 0},          {0.87F, 0.5F},  {0.5F, 0.87F},  {0, 1},
                                       {-0.5F, 0.87F},  {-0.87F, 0.5F}, {-1, 0},        {-0.87F, -0.5F},
                                       {-0.5F, -0.87F}, {0, -1},        {0.5F, -0.87F}, {0.87F, -0.5F}};
    const SpeciesRule *rule = growth->rule;
    grow_trunk(growth, growth->height);
    grow_clump(growth, (Cell){0, growth->height - 1, 0}, rule->width, rule->depth);
    int first = roll_between(&growth->seed, 0, 11);
    for (int bough = 0; bough < rule->boughs; bough++) {
        const float *way = COMPASS[(first + bough * 12 / rule->boughs) % 12];
        float reach = rule->spread * blend(0.8F, 1.1F, roll(&growth->seed));
        int y = growth->height - roll_between(&growth->seed, 2, 2 + growth->height / 4);
        Cell end = {(int)lroundf(way[0] * reach), y, (int)lroundf(way[1] * reach)};
        grow_bough(growth, y - (int)(rule->spread / 1.5F), end);
        grow_clump(growth, end, rule->width * 0.82F, rule->depth * 0.85F);
    }
}

// Tiers that widen downwards, with a narrow one between each two.
static void grow_conifer(Growth *growth) {
    grow_trunk(growth, growth->height - 2);
    for (int down = 0; down <= growth->height - 2; down++) {
        float full = blend(1.1F, growth->rule->width, (float)down / (float)growth->rule->tallest);
        float width = down < 2 ? 0.5F : down % 2 ? full * 0.55F : full;
        grow_clump(growth, (Cell){0, growth->height - down, 0}, width > 1.2F || down < 2 ? width : 1.2F, 0.5F);
    }
}

static void grow_mound(Growth *growth) {
    float size = blend(0.8F, 1.15F, roll(&growth->seed));
    grow_clump(growth, (Cell){0, 0, 0}, growth->rule->width * size, growth->rule->depth * size);
    grow_clump(growth, (Cell){1, -1, roll_between(&growth->seed, -1, 1)}, growth->rule->width, growth->rule->depth);
}

// A dome with a hanging fringe, and lamps beneath it.
static void grow_fungus(Growth *growth) {
    BlockState lamp = blocks_find(growth->blocks, STR("shroomlight"))->default_state;
    int top = growth->height;
    grow_trunk(growth, top);
    for (int z = -3; z <= 3; z++)
        for (int x = -3; x <= 3; x++) {
            int square = x * x + z * z;
            int high = top + 1 - square / 4, low = square > 5 ? high - roll_between(&growth->seed, 0, 3) : high - 1;
            for (int y = low; square <= 10 && y <= high; y++)
                put_leaves(growth, (Cell){x, y, z}, roll(&growth->seed) < 0.09F ? lamp : growth->leaves);
        }
}

static void grow_hanging_cluster(Growth *growth) {
    for (int z = -2; z <= 2; z++)
        for (int x = -2; x <= 2; x++) {
            int length = growth->height - 2 * (abs(x) + abs(z)) + roll_between(&growth->seed, -1, 2);
            for (int y = 2; length > 0 && y > -length; y--)
                put_wood(growth, (Cell){x, y, z}, growth->wood);
        }
}

static BlockState open_towards(const Growth *growth, BlockState stem, Face face) {
    return blocks_with(growth->blocks, stem, block_side_name(face), "true");
}

// A stem entered from `from` rises a little, then forks sideways or ends in a flower.
static void grow_chorus_stem(Growth *growth, Cell cell, Face from, int forks) {
    for (int rise = roll_between(&growth->seed, 2, 3); rise > 0; rise--, cell.y++, from = FACE_DOWN)
        put_wood(growth, cell, open_towards(growth, open_towards(growth, growth->wood, from), FACE_UP));
    BlockState joint = open_towards(growth, growth->wood, FACE_DOWN), bare = joint;
    for (Face face = FACE_NORTH; forks > 0 && face < FACE_COUNT; face++) {
        Cell side = cell_step(cell, face);
        bool outwards = abs(side.x) + abs(side.z) > abs(cell.x) + abs(cell.z);
        const BlockState *there = blueprint_cell(&growth->shape, side);
        if (!outwards || !there || *there != BLUEPRINT_KEEP || roll(&growth->seed) > 0.05F + 0.2F * (float)forks)
            continue;
        joint = open_towards(growth, joint, face);
        grow_chorus_stem(growth, side, face_opposite(face), forks - 1);
    }
    put_wood(growth, cell, joint == bare ? growth->leaves : joint);
}

static void grow_chorus(Growth *growth) {
    grow_chorus_stem(growth, (Cell){0, 0, 0}, FACE_DOWN, growth->rule->boughs);
}

#define OVERWORLD DIMENSION_OVERWORLD
static const SpeciesRule RULES[SPECIES_COUNT] = {
    [SPECIES_OAK] = {"oak", OVERWORLD, grow_broadleaf, "oak_log", "oak_leaves", 6, 8, 2.7F, 2.4F, 2, 1.8F},
    [SPECIES_GREAT_OAK] = {"great_oak", OVERWORLD, grow_broadleaf, "oak_log", "oak_leaves", 9, 11, 3.3F, 2.5F, 4, 3.5F},
    [SPECIES_BIRCH] = {"birch", OVERWORLD, grow_broadleaf, "birch_log", "birch_leaves", 7, 9, 2.4F, 3.7F, 0, 0},
    [SPECIES_SPRUCE] = {"spruce", OVERWORLD, grow_conifer, "spruce_log", "spruce_leaves", 9, 14, 3.7F, 0, 0, 0},
    [SPECIES_CHERRY] = {"cherry", OVERWORLD, grow_broadleaf, "cherry_log", "cherry_leaves", 7, 8, 3.3F, 2.2F, 3, 3.2F},
    [SPECIES_BUSH] = {"bush", OVERWORLD, grow_mound, "oak_log", "oak_leaves", 2, 2, 1.7F, 1.4F, 0, 0},
    [SPECIES_AZALEA] = {"azalea", OVERWORLD, grow_mound, "oak_log", "flowering_azalea_leaves", 2, 2, 1.5F, 1.3F, 0, 0},
    [SPECIES_BOULDER] = {"boulder", OVERWORLD, grow_mound, "stone", "mossy_cobblestone", 2, 2, 1.8F, 1.6F, 0, 0},
    [SPECIES_CRIMSON] = {"crimson", DIMENSION_NETHER, grow_fungus, "crimson_stem", "nether_wart_block", 6, 11, 3, 0, 0,
                         0},
    [SPECIES_WARPED] = {"warped", DIMENSION_NETHER, grow_fungus, "warped_stem", "warped_wart_block", 6, 11, 3, 0, 0, 0},
    [SPECIES_GLOWSTONE] = {"glowstone", DIMENSION_NETHER, grow_hanging_cluster, "glowstone", "glowstone", 4, 6, 2, 0, 0,
                           0},
    [SPECIES_CHORUS] = {"chorus", DIMENSION_END, grow_chorus, "chorus_plant", "chorus_flower[age=5]", 12, 12, 3, 0, 3,
                        0},
};

static Blueprint grow_shape(Growth growth, Arena *arena, int number) {
    const SpeciesRule *rule = growth.rule;
    growth.seed = seed_branch(hash_bytes(HASH_START, rule->name, strlen(rule->name)), number);
    growth.height = rule->shortest + (rule->tallest - rule->shortest) * number / (TREE_SHAPES - 1);
    int reach = (int)(rule->width + rule->spread) + (rule->grow == grow_mound);
    int low = rule->grow == grow_hanging_cluster ? -growth.height - 2 : -2;
    growth.shape = blueprint_create(arena, (Cell){-reach, low, -reach}, (Cell){reach, growth.height + 2, reach});
    rule->grow(&growth);
    return growth.shape;
}

void trees_grow(Trees *trees, Arena *arena, Blocks *blocks, Dimension dimension) {
    for (Species species = 0; species < SPECIES_COUNT; species++) {
        const SpeciesRule *rule = &RULES[species];
        if (rule->dimension != dimension)
            continue;
        Growth growth = {.rule = rule,
                         .blocks = blocks,
                         .wood = blocks_parse(blocks, str_from(rule->wood)),
                         .leaves = blocks_parse(blocks, str_from(rule->leaves))};
        for (int number = 0; number < TREE_SHAPES; number++)
            trees->shapes[species][number] = grow_shape(growth, arena, number);
    }
}

Species species_find(Str name, Dimension dimension) {
    Species species = 0;
    while (species < SPECIES_COUNT && !(RULES[species].dimension == dimension && str_is(name, RULES[species].name)))
        species++;
    return species;
}
