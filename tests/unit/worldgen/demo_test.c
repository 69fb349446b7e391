#include "base/array.h"
#include "base/os.h"
#include "base/properties.h"
#include "support/test.h"
#include "support/worlds.h"
#include "worldgen/worldgen.h"

#include <stdio.h>

static const int64_t SEEDS[] = {DEMO_SEED, 0, -987654321987};

typedef struct {
    const char *name;
    Dimension dimension;
    Fluid fluid; // at the eye
    int least_sky, most_sky;
} SceneRule;

static const SceneRule SCENES[] = {
    {"village", .least_sky = 15, 15}, {"interior", .most_sky = 0},         {"night", .least_sky = 15, 15},
    {"sunset", .least_sky = 15, 15},  {"forest", .least_sky = 8, 15},      {"lake", .least_sky = 15, 15},
    {"cave", .most_sky = 0},          {"rain", .least_sky = 15, 15},       {"materials", .least_sky = 15, 15},
    {"nether", DIMENSION_NETHER},     {"end", .dimension = DIMENSION_END}, {"underwater", .fluid = FLUID_WATER, 5, 14},
};

static Point scene_eye(const char *name) {
    Arena arena = {0};
    Text text = {0};
    assert_true(os_read_file(VOXSHADE_SOURCE_DIR "/assets/demo/scenes.properties", &text, NULL));
    Property *scenes = properties_parse(&arena, text_str(&text));
    const char *pos = properties_get(scenes, arena_printf(&arena, "%s.pos", name));
    Point eye;
    assert_non_null(pos);
    assert_int_equal(sscanf(pos, "%lf,%lf,%lf", &eye.x, &eye.y, &eye.z), 3);
    arrfree(scenes);
    text_free(&text);
    arena_free(&arena);
    return eye;
}

static void check_scene(const BlockBox *box, World *world, const SceneRule *scene) {
    Point eye = scene_eye(scene->name);
    load_around(world, eye, 0);
    WorldSample sample = world_sample(world, cell_at(eye));
    const StateFacts *facts = &blocks_facts(box->blocks)[sample.state];
    if (!facts->invisible || facts->fluid != scene->fluid)
        fail_msg("%s: the eye is in %s", scene->name, blocks_block(box->blocks, sample.state)->name);
    if (sample.sky_light < scene->least_sky || sample.sky_light > scene->most_sky)
        fail_msg("%s: the sky light is %d", scene->name, sample.sky_light);
}

static void check_start_is_on_foot(const BlockBox *box, World *world) {
    Point eye = world_source(world)->start.eye;
    load_around(world, eye, 0);
    const StateFacts *facts = blocks_facts(box->blocks);
    assert_false(facts[world_sample(world, cell_at((Point){eye.x, eye.y - 1.5, eye.z})).state].solid);
    assert_true(facts[world_sample(world, cell_at((Point){eye.x, eye.y - 1.75, eye.z})).state].solid);
}

TEST(the_scenes_hold_for_every_seed) {
    BlockBox *box = block_box_create();
    for (size_t seed = 0; seed < COUNT_OF(SEEDS); seed++)
        for (Dimension dimension = 0; dimension < DIMENSION_COUNT; dimension++) {
            World *world = demo_world_create(box->blocks, box->jobs, dimension, SEEDS[seed]);
            for (size_t i = 0; i < COUNT_OF(SCENES); i++)
                if (SCENES[i].dimension == dimension)
                    check_scene(box, world, &SCENES[i]);
            check_start_is_on_foot(box, world);
            world_destroy(world);
        }
    block_box_destroy(box);
}

static bool is_any(const void *context __attribute__((unused)), BlockState state __attribute__((unused))) {
    return true;
}

TEST(the_interior_is_lit_by_torch_and_glowstone_alone) {
    BlockBox *box = block_box_create();
    World *world = demo_world_create(box->blocks, box->jobs, DIMENSION_OVERWORLD, DEMO_SEED);
    Point eye = scene_eye("interior");
    load_around(world, eye, 1);
    FoundBlock *room = world_find_blocks(world, &(BlockSearch){{3, 58, -20}, {13, 62, -10}, is_any, NULL});
    int torches = 0, glowstones = 0;
    array_each (block, room) {
        Str name = str_from(blocks_block(box->blocks, block->state)->name);
        torches += str_ends(name, "torch");
        glowstones += str_ends(name, "glowstone");
        assert_int_equal(world_sample(world, block->cell).sky_light, 0);
    }
    assert_true(torches > 0 && glowstones > 0);
    arrfree(room);
    world_destroy(world);
    block_box_destroy(box);
}

static bool is_door(const void *blocks, BlockState state) {
    return str_ends(str_from(blocks_block(blocks, state)->name), "_door") &&
           strcmp(blocks_property(blocks, state, "half"), "lower") == 0;
}

static bool is_cube(const BlockBox *box, const World *world, Cell cell, int dy) {
    return blocks_facts(box->blocks)[world_sample(world, (Cell){cell.x, cell.y + dy, cell.z}).state].full_cube;
}

// The plots of neighbouring buildings overlap, and could bury a door or leave it in the air.
TEST(every_door_can_be_walked_through) {
    BlockBox *box = block_box_create();
    World *world = demo_world_create(box->blocks, box->jobs, DIMENSION_OVERWORLD, DEMO_SEED);
    load_around(world, (Point){0}, 4);
    FoundBlock *doors = world_find_blocks(world, &(BlockSearch){{-64, 40, -64}, {64, 100, 64}, is_door, box->blocks});
    assert_true(arrlen(doors) >= 10);
    array_each (door, doors) {
        Face facing = blocks_facing(box->blocks, door->state);
        for (int side = 0; side < 2; side++) {
            Cell step = cell_step(door->cell, side ? face_opposite(facing) : facing);
            if (is_cube(box, world, step, 0) || is_cube(box, world, step, 1) || !is_cube(box, world, step, -1))
                fail_msg("no way through the door at %d,%d,%d", door->cell.x, door->cell.y, door->cell.z);
        }
    }
    arrfree(doors);
    world_destroy(world);
    block_box_destroy(box);
}

static uint64_t hash_demo(Blocks *blocks, Dimension dimension, int64_t seed, int threads, Point eye) {
    Jobs *jobs = jobs_create(threads);
    World *world = demo_world_create(blocks, jobs, dimension, seed);
    load_around(world, eye, 2);
    uint64_t hash = hash_around(world, eye, 2);
    world_destroy(world);
    jobs_destroy(jobs);
    return hash;
}

TEST(the_world_depends_on_the_seed_and_not_on_the_threads) {
    BlockBox *box = block_box_create();
    const Point wild = {-29000000, 70, 5000};
    for (Dimension dimension = 0; dimension < DIMENSION_COUNT; dimension++) {
        uint64_t hash = hash_demo(box->blocks, dimension, 1, 1, wild);
        assert_int_equal(hash_demo(box->blocks, dimension, 1, 7, wild), hash);
        assert_int_not_equal(hash_demo(box->blocks, dimension, 2, 2, wild), hash);
    }
    block_box_destroy(box);
}

// Reads while it streams, and never waits: a race would show here under ThreadSanitizer.
TEST(the_world_does_not_depend_on_where_the_eye_has_been) {
    BlockBox *box = block_box_create();
    Jobs *jobs = jobs_create(4);
    World *world = demo_world_create(box->blocks, jobs, DIMENSION_OVERWORLD, DEMO_SEED);
    uint64_t seed = 5;
    for (int step = 0; step < 40; step++) {
        Point eye = {(int)test_random(&seed, 200) - 100, 70, (int)test_random(&seed, 200) - 100};
        world_stream(world, eye, (int)test_random(&seed, 3));
        hash_around(world, eye, 0);
        assert_in_range(world_progress(world) * 100, 0, 100);
    }
    load_around(world, (Point){0}, 2);
    assert_int_equal(hash_around(world, (Point){0}, 2),
                     hash_demo(box->blocks, DIMENSION_OVERWORLD, DEMO_SEED, 1, (Point){0}));
    world_destroy(world);
    jobs_destroy(jobs);
    block_box_destroy(box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scenes_hold_for_every_seed),
        cmocka_unit_test(the_interior_is_lit_by_torch_and_glowstone_alone),
        cmocka_unit_test(every_door_can_be_walked_through),
        cmocka_unit_test(the_world_depends_on_the_seed_and_not_on_the_threads),
        cmocka_unit_test(the_world_does_not_depend_on_where_the_eye_has_been),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
