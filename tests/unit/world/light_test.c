#include "support/test.h"
#include "support/worlds.h"

#include <stdlib.h>

// The reference covers the box and all that its light can reach.
enum { SPAN = 64, LOW = -32, BOTTOM = -16 };

typedef struct {
    uint8_t levels[LIGHT_CHANNELS][SPAN][SPAN][SPAN];
} Reference;

static const StateFacts *facts_at(BlockBox *box, Cell cell) {
    const BlockState *state = block_box_cell(box, cell);
    return &blocks_facts(box->blocks)[state ? *state : STATE_AIR];
}

static uint8_t *level_at(Reference *reference, LightChannel channel, Cell cell) {
    unsigned x = cell.x - LOW, y = cell.y - BOTTOM, z = cell.z - LOW;
    return x < SPAN && y < SPAN && z < SPAN ? &reference->levels[channel][y][z][x] : NULL;
}

static Cell reference_cell(int index) {
    return (Cell){LOW + index % SPAN, BOTTOM + SPAN - 1 - index / SPAN / SPAN, LOW + index / SPAN % SPAN};
}

// The rules as the game states them, one cell at a time.
static int brightest_offer(BlockBox *box, Reference *reference, LightChannel channel, Cell cell) {
    const StateFacts *here = facts_at(box, cell);
    int best = channel == LIGHT_BLOCK ? here->emission : cell.y == BOTTOM + SPAN - 1 ? 15 : 0;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const uint8_t *level = level_at(reference, channel, cell_step(cell, face));
        if (!level || *level <= best)
            continue;
        const StateFacts *there = facts_at(box, cell_step(cell, face));
        if (here->sealed_faces >> face & 1 || (there->opacity < 15 && there->sealed_faces >> face_opposite(face) & 1))
            continue;
        bool free_fall = channel == LIGHT_SKY && face == FACE_UP && *level == 15;
        int offer = *level - (here->opacity ? here->opacity : !free_fall);
        best = offer > best ? offer : best;
    }
    return best;
}

static void assert_lit_by_the_rules(const World *world, BlockBox *box) {
    Reference *reference = MEM_NEW(Reference);
    for (LightChannel channel = 0; channel < LIGHT_CHANNELS; channel++)
        for (bool changed = true; changed;) {
            changed = false;
            for (int i = 0; i < SPAN * SPAN * SPAN; i++) {
                uint8_t *level = level_at(reference, channel, reference_cell(i));
                int offer = *level == 15 ? 15 : brightest_offer(box, reference, channel, reference_cell(i));
                changed |= offer != *level;
                *level = (uint8_t)offer;
            }
        }
    for (int i = 0; i < SPAN * SPAN * SPAN; i++) {
        Cell cell = reference_cell(i);
        WorldSample sample = world_sample(world, cell);
        int sky = *level_at(reference, LIGHT_SKY, cell), block = *level_at(reference, LIGHT_BLOCK, cell);
        if (sample.sky_light != sky || sample.block_light != block)
            fail_msg("at %d,%d,%d: sky %d and block %d, not %d and %d", cell.x, cell.y, cell.z, sample.sky_light,
                     sample.block_light, sky, block);
    }
    free(reference);
}

static const char *random_block(uint64_t *seed) {
    static const char *const COMMON[] = {"air",
                                         "air",
                                         "stone",
                                         "stone",
                                         "water",
                                         "oak_leaves",
                                         "glass",
                                         "oak_slab",
                                         "oak_slab[type=top]",
                                         "oak_stairs[facing=east]",
                                         "dirt_path"};
    static const char *const LAMPS[] = {"torch", "glowstone", "lava", "redstone_torch", "magma_block"};
    return test_random(seed, 8) ? COMMON[test_random(seed, COUNT_OF(COMMON))]
                                : LAMPS[test_random(seed, COUNT_OF(LAMPS))];
}

static Cell random_cell(uint64_t *seed) {
    int x = (int)test_random(seed, BOX_SIDE), y = (int)test_random(seed, BOX_SIDE),
        z = (int)test_random(seed, BOX_SIDE);
    return (Cell){BOX_LOW + x, y, BOX_LOW + z};
}

// Floors, walls and lumps of all sizes, so that there are rooms, overhangs and shafts.
static BlockBox *random_box(uint64_t *seed) {
    BlockBox *box = block_box_create();
    for (int i = 0; i < 160; i++) {
        Cell a = random_cell(seed), b = i < 100 ? random_cell(seed) : a;
        b.y = i % 3 ? a.y : b.y;
        b.x = i % 3 ? b.x : a.x;
        block_box_fill(box, (Cell){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.z < b.z ? a.z : b.z},
                       (Cell){a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y, a.z < b.z ? b.z : a.z}, random_block(seed));
    }
    return box;
}

TEST(light_equals_a_brute_force_reference) {
    for (uint64_t round = 1; round <= 2; round++) {
        BlockBox *box = random_box(&(uint64_t){round});
        World *world = block_box_world(box, false);
        assert_lit_by_the_rules(world, box);
        world_destroy(world);
        block_box_destroy(box);
    }
}

TEST(relighting_after_edits_equals_lighting_afresh) {
    uint64_t seed = 7;
    BlockBox *box = random_box(&seed);
    World *edited = block_box_world(box, false);
    Cell cell = {0};
    for (int edit = 1; edit <= 600; edit++) {
        cell = edit % 3 ? random_cell(&seed) : cell; // some edits undo the last
        block_box_fill(box, cell, cell, random_block(&seed));
        world_set_block(edited, cell, *block_box_cell(box, cell));
        if (edit % 150 == 0) {
            World *fresh = block_box_world(box, false);
            assert_int_equal(hash_around(edited, (Point){0}, 2), hash_around(fresh, (Point){0}, 2));
            world_destroy(fresh);
        }
    }
    world_destroy(edited);
    block_box_destroy(box);
}

TEST(known_levels) {
    BlockBox *box = block_box_create();
    block_box_fill(box, (Cell){-16, 0, -16}, (Cell){15, 9, 15}, "water");
    block_box_fill(box, (Cell){-1, 20, 0}, (Cell){-1, 20, 0}, "torch");
    World *world = block_box_world(box, false);
    assert_int_equal(world_sample(world, (Cell){0, 10, 0}).sky_light, 15);
    assert_int_equal(world_sample(world, (Cell){0, 7, 0}).sky_light, 12);
    assert_int_equal(world_sample(world, (Cell){-1, 20, 0}).block_light, 14);
    assert_int_equal(world_sample(world, (Cell){2, 22, -1}).block_light, 8);

    // Far above all that was loaded.
    world_set_block(world, (Cell){0, 300, 0}, blocks_parse(box->blocks, STR("glowstone")));
    assert_int_equal(world_sample(world, (Cell){-3, 305, 0}).block_light, 7);
    assert_int_equal(world_sample(world, (Cell){0, 100, 0}).sky_light, 14);
    world_destroy(world);
    block_box_destroy(box);
}

TEST(the_nether_has_no_sky_light) {
    BlockBox *box = block_box_create();
    box->dimension = DIMENSION_NETHER;
    World *world = block_box_world(box, false);
    assert_int_equal(world_sample(world, (Cell){0, 5, 0}).sky_light, 0);
    assert_int_equal(world_sample(world, (Cell){0, 500, 0}).sky_light, 0);
    world_destroy(world);
    block_box_destroy(box);
}

// Only the chunk at 0,0 has light, and only in section 2: sky 3 and 5 in alternate cells, and block light 9.
static void store_light(Chunk *chunk, int x, int z) {
    uint8_t nibbles[SECTION_LIGHT_BYTES];
    if (x != 0 || z != 0)
        return;
    chunk_set_light(chunk, 2, LIGHT_SKY, memset(nibbles, 0x53, sizeof nibbles));
    chunk_set_light(chunk, 2, LIGHT_BLOCK, memset(nibbles, 0x99, sizeof nibbles));
}

TEST(stored_light_is_kept_and_completed) {
    BlockBox *box = block_box_create();
    box->amend = store_light;
    block_box_fill(box, (Cell){0, 0, 0}, (Cell){0, 0, 0}, "stone");
    World *world = block_box_world(box, false);
    assert_int_equal(world_sample(world, (Cell){0, 40, 0}).sky_light, 3);
    assert_int_equal(world_sample(world, (Cell){1, 40, 0}).sky_light, 5);
    assert_int_equal(world_sample(world, (Cell){1, 48, 0}).sky_light, 15);   // over the highest array
    assert_int_equal(world_sample(world, (Cell){1, 20, 0}).sky_light, 5);    // air takes the light above it
    assert_int_equal(world_sample(world, (Cell){1, 10, 0}).sky_light, 0);    // a section with blocks is dark
    assert_int_equal(world_sample(world, (Cell){-2, 40, 0}).block_light, 7); // and it shines into unlit chunks
    world_destroy(world);

    world = block_box_world(box, true);
    assert_lit_by_the_rules(world, box);
    world_destroy(world);
    block_box_destroy(box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_equals_a_brute_force_reference),
        cmocka_unit_test(relighting_after_edits_equals_lighting_afresh),
        cmocka_unit_test(known_levels),
        cmocka_unit_test(the_nether_has_no_sky_light),
        cmocka_unit_test(stored_light_is_kept_and_completed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
