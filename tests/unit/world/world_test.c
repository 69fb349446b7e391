#include "base/array.h"
#include "support/test.h"
#include "support/worlds.h"

#include <limits.h>

static void put(BlockBox *box, Cell cell, const char *block) {
    block_box_fill(box, cell, cell, block);
}

TEST(a_padded_section_agrees_with_samples_whatever_the_palette_size) {
    BlockBox *box = block_box_create();
    uint64_t seed = 3;
    for (int i = 0; i < BOX_SIDE * BOX_SIDE * BOX_SIDE; i++) {
        Cell cell = {BOX_LOW + i % BOX_SIDE, i / BOX_SIDE / BOX_SIDE, BOX_LOW + i / BOX_SIDE % BOX_SIDE};
        *block_box_cell(box, cell) = (BlockState)test_random(&seed, cell.x < 0 ? 256 : cell.z < 0 ? 257 : 9000);
    }
    World *world = block_box_world(box, false);
    for (int corner = 0; corner < 8; corner++) {
        Cell section = {-(corner & 1), corner >> 2, -(corner >> 1 & 1)};
        PaddedSection padded;
        world_copy_section(world, section, &padded);
        for (int i = 0; i < PADDED_CELLS; i++) {
            Cell cell = {section.x * 16 + i % 18 - 1, section.y * 16 + i / 324 - 1, section.z * 16 + i / 18 % 18 - 1};
            WorldSample sample = world_sample(world, cell);
            assert_int_equal(sample.state, block_box_cell(box, cell) ? *block_box_cell(box, cell) : STATE_AIR);
            assert_int_equal(padded.states[i], sample.state);
            assert_int_equal(padded.light[i], sample.sky_light << 4 | sample.block_light);
        }
    }
    world_destroy(world);
    block_box_destroy(box);
}

static void store_biomes(Chunk *chunk, int x, int z) {
    Biome biomes[SECTION_BIOMES];
    chunk_set_biomes(chunk, 1, memset(biomes, 5 + x + 2 * z, sizeof biomes));
}

TEST(biomes_fill_the_column_and_pad_from_neighbours) {
    BlockBox *box = block_box_create();
    box->amend = store_biomes;
    World *world = block_box_world(box, false);
    assert_int_equal(world_sample(world, (Cell){3, -500, 3}).biome, 5);
    assert_int_equal(world_sample(world, (Cell){-3, 500, 3}).biome, 4);
    PaddedSection padded;
    world_copy_section(world, (Cell){0, 0, 0}, &padded);
    assert_int_equal(padded.biomes[0][1][1], 5);
    assert_int_equal(padded.biomes[0][1][0], 4);
    assert_int_equal(padded.biomes[3][0][1], 3);
    assert_int_equal(padded.biomes[3][5][5], BIOME_PLAINS);
    world_destroy(world);
    block_box_destroy(box);
}

TEST(fills_ranges_and_surfaces) {
    BlockBox *box = block_box_create();
    block_box_fill(box, (Cell){0, 0, 0}, (Cell){15, 15, 15}, "stone");
    put(box, (Cell){2, 16, 2}, "poppy");
    put(box, (Cell){3, 20, 2}, "glass");
    World *world = block_box_world(box, false);
    assert_int_equal(world_section_fill(world, (Cell){0, 0, 0}), SECTION_OPAQUE);
    assert_int_equal(world_section_fill(world, (Cell){0, 1, 0}), SECTION_MIXED);
    assert_int_equal(world_section_fill(world, (Cell){0, -9, 0}), SECTION_EMPTY);
    ChunkStatus filled = world_chunk_status(world, 0, 0), empty = world_chunk_status(world, 1, 0);
    assert_true(filled.revision && filled.min_section == 0 && filled.max_section == 1);
    assert_true(empty.revision && empty.min_section > empty.max_section);
    assert_int_equal(world_surface(world, 2, 2), 16);
    assert_int_equal(world_surface(world, 3, 2), 21);
    assert_int_equal(world_surface(world, -1, 2), INT_MIN);
    world_destroy(world);
    block_box_destroy(box);
}

TEST(the_whole_disc_becomes_ready_and_far_chunks_are_dropped) {
    BlockBox *box = block_box_create();
    World *world = block_box_world(box, false);
    load_around(world, (Point){-1000 * 16 + 1, 0, 17}, 7);
    assert_near(world_progress(world), 1, 0);
    for (int dz = -7; dz <= 7; dz++)
        for (int dx = -7; dx <= 7; dx++)
            assert_true(!world_in_range(dx, dz, 7) || world_chunk_status(world, dx - 1000, dz + 1).revision);
    assert_int_equal(world_chunk_status(world, 0, 0).revision, 0);
    world_stream(world, (Point){0}, 30); // and it can be destroyed while loading
    world_destroy(world);
    block_box_destroy(box);
}

static void store_darkness(Chunk *chunk, int x __attribute__((unused)), int z __attribute__((unused))) {
    chunk_set_light(chunk, 0, LIGHT_BLOCK, (const uint8_t[SECTION_LIGHT_BYTES]){0});
}

TEST(an_edit_revises_its_neighbours_and_survives_reloading) {
    BlockBox *box = block_box_create();
    box->amend = store_darkness;
    World *world = block_box_world(box, false);
    BlockState torch = blocks_parse(box->blocks, STR("torch"));
    uint64_t near = world_chunk_status(world, -1, -1).revision, far = world_chunk_status(world, 2, 0).revision;
    uint64_t whole = world_revision(world);
    world_set_block(world, (Cell){0, 5, 0}, torch);
    assert_int_not_equal(world_revision(world), whole);
    assert_int_not_equal(world_chunk_status(world, -1, -1).revision, near);
    assert_int_equal(world_chunk_status(world, 2, 0).revision, far);
    for (int visit = 0; visit < 2; visit++) {
        assert_int_equal(world_sample(world, (Cell){0, 5, 0}).state, torch);
        assert_int_equal(world_sample(world, (Cell){-2, 5, -1}).block_light, 11);
        load_around(world, (Point){32, 0, 0}, 1); // still loaded, but out of range
        assert_int_equal(world_sample(world, (Cell){0, 5, 0}).state, STATE_AIR);
        load_around(world, (Point){5000, 0, 0}, 1);
        load_around(world, (Point){0}, 1);
    }
    world_destroy(world);
    block_box_destroy(box);
}

static bool is_state(const void *wanted, BlockState state) {
    return state == *(const BlockState *)wanted;
}

TEST(a_search_finds_what_is_within_reach) {
    BlockBox *box = block_box_create();
    const Cell lamps[] = {{-4, 17, -4}, {4, 11, 4}, {5, 14, 0}, {0, 18, 0}};
    for (size_t i = 0; i < COUNT_OF(lamps); i++)
        put(box, lamps[i], "beacon");
    World *world = block_box_world(box, false);
    BlockState beacon = *block_box_cell(box, lamps[0]);
    FoundBlock *found = world_find_blocks(world, &(BlockSearch){{-4, 11, -4}, {4, 17, 4}, is_state, &beacon});
    assert_int_equal(arrlen(found), 2);
    assert_memory_equal(&found[0].cell, &lamps[0], sizeof(Cell));
    assert_memory_equal(&found[1].cell, &lamps[1], sizeof(Cell));
    arrfree(found);
    world_destroy(world);
    block_box_destroy(box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_padded_section_agrees_with_samples_whatever_the_palette_size),
        cmocka_unit_test(biomes_fill_the_column_and_pad_from_neighbours),
        cmocka_unit_test(fills_ranges_and_surfaces),
        cmocka_unit_test(the_whole_disc_becomes_ready_and_far_chunks_are_dropped),
        cmocka_unit_test(an_edit_revises_its_neighbours_and_survives_reloading),
        cmocka_unit_test(a_search_finds_what_is_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
