#include "base/array.h"
#include "support/saves.h"

static BlockState parse(SaveBench *bench, const char *text) {
    return blocks_parse(bench->blocks, str_from(text));
}

static const char *respelt(SaveBench *bench, const char *text) {
    return state_text(bench->arena, bench->blocks, parse(bench, text));
}

static const StateFacts *facts(SaveBench *bench, const char *text) {
    return &blocks_facts(bench->blocks)[parse(bench, text)];
}

SAVE_TEST(every_state_of_the_game_reads_back_from_its_text) {
    int state_count = parse(bench, "mod:first"), block_count = 0;
    assert_int_equal(state_count, 29873);
    for (int state = 0; state < state_count; state++) {
        block_count += blocks_block(bench->blocks, state)->first_state == state;
        assert_int_equal(parse(bench, state_text(bench->arena, bench->blocks, state)), state);
    }
    assert_int_equal(block_count, 1168);
    assert_int_equal(parse(bench, "minecraft:air"), STATE_AIR);
}

SAVE_TEST(old_and_partial_states_become_todays) {
    static const char *const CASES[][2] = {
        {"oak_stairs", "oak_stairs[facing=north,half=bottom,shape=straight,waterlogged=false]"},
        {" oak_log[ axis = x , mod=1 ]", "oak_log[axis=x]"},
        {"oak_log[axis=w]", "oak_log[axis=y]"},
        {"minecraft:grass", "short_grass"},
        {"chain[axis=z]", "iron_chain[axis=z,waterlogged=false]"},
        {"cauldron[level=0]", "cauldron"},
        {"cauldron[level=2]", "water_cauldron[level=2]"},
        {"brick_wall[east=true,north=false,up=false]",
         "brick_wall[east=low,north=none,south=none,up=false,waterlogged=false,west=none]"},
        {"jigsaw[facing=up]", "jigsaw[orientation=up_north]"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(respelt(bench, CASES[i][0]), CASES[i][1]);
    assert_string_equal(blocks_find(bench->blocks, STR("grass_path"))->name, "minecraft:dirt_path");
}

SAVE_TEST(light_follows_the_state) {
    static const struct {
        const char *state;
        int emission, opacity, sealed;
    } CASES[] = {
        {"stone", 0, 15},
        {"glass", 0, 0},
        {"oak_leaves", 0, 1},
        {"tinted_glass", 0, 15},
        {"furnace[lit=true]", 13, 15},
        {"redstone_torch[lit=false]", 0, 0},
        {"red_candle[candles=3,lit=true]", 9, 0},
        {"light[level=4]", 4, 0},
        {"sea_pickle[pickles=4]", 15, 1},
        {"sea_pickle[waterlogged=false]", 0, 0},
        {"soul_campfire", 10, 0},
        {"waxed_weathered_copper_bulb[lit=true]", 8, 15},
        {"oak_slab[type=top]", 0, 0, 1 << FACE_UP},
        {"oak_slab[type=double]", 0, 15},
        {"oak_stairs[facing=east,waterlogged=true]", 0, 1, 1 << FACE_DOWN | 1 << FACE_EAST},
        {"piston[extended=true,facing=up]", 0, 0, 1 << FACE_DOWN},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const StateFacts *found = facts(bench, CASES[i].state);
        assert_int_equal(found->emission, CASES[i].emission);
        assert_int_equal(found->opacity, CASES[i].opacity);
        assert_int_equal(found->sealed_faces, CASES[i].sealed);
    }
}

SAVE_TEST(fluids_and_tints) {
    assert_int_equal(facts(bench, "water[level=3]")->fluid_amount, 5);
    assert_int_equal(facts(bench, "lava[level=12]")->fluid_amount, 8);
    assert_int_equal(facts(bench, "kelp")->fluid, FLUID_WATER);
    assert_int_equal(facts(bench, "birch_leaves")->tint_rgb, 0x80A755);
    assert_int_equal(facts(bench, "cherry_leaves")->tint, TINT_NONE);
    assert_int_equal(facts(bench, "redstone_wire[power=15]")->tint_rgb, 0xFF3200);
}

SAVE_TEST(collision_turns_with_the_block) {
    const Box *boxes;
    assert_int_equal(blocks_collision(bench->blocks, parse(bench, "poppy"), &boxes), 0);
    assert_int_equal(blocks_collision(bench->blocks, parse(bench, "oak_fence_gate[open=true]"), &boxes), 0);
    assert_int_equal(blocks_collision(bench->blocks, parse(bench, "ladder[facing=east]"), &boxes), 1);
    assert_memory_equal(boxes, (&(Box){{0, 0, 0}, {3 / 16.F, 1, 1}}), sizeof(Box));
    assert_int_equal(blocks_collision(bench->blocks, parse(bench, "oak_stairs[facing=south,shape=outer_left]"), &boxes),
                     2);
    assert_memory_equal(boxes + 1, (&(Box){{0.5F, 0.5F, 0.5F}, {1, 1, 1}}), sizeof(Box));
}

SAVE_TEST(modded_blocks_keep_their_text_and_take_their_familys_facts) {
    assert_null(blocks_find(bench->blocks, STR("mod:maple_slab")));
    assert_string_equal(respelt(bench, "mod:maple_slab[type=top,age=2]"), "mod:maple_slab[age=2,type=top]");
    assert_int_equal(parse(bench, "mod:maple_slab[type=top,age=2]"), parse(bench, "mod:maple_slab[age=2,type=top]"));
    assert_false(blocks_find(bench->blocks, STR("mod:maple_slab"))->known);
    assert_int_equal(facts(bench, "mod:maple_slab[type=top]")->sealed_faces, 1 << FACE_UP);
    assert_true(facts(bench, "mod:marble")->opaque_cube);
    assert_int_equal(facts(bench, "mod:desk_lamp")->emission, 15);
    assert_true(blocks_has_tag(bench->blocks, parse(bench, "mod:maple_log"), STR("minecraft:logs")));
}

SAVE_TEST(tags_leave_out_lookalikes) {
    assert_true(blocks_has_tag(bench->blocks, parse(bench, "red_tulip"), STR("flowers")));
    assert_false(blocks_has_tag(bench->blocks, parse(bench, "potted_red_tulip"), STR("flowers")));
    assert_false(blocks_has_tag(bench->blocks, parse(bench, "stone"), STR("no_such_tag")));
}

SAVE_TEST(numeric_ids_go_both_ways) {
    for (int id = 0; id < 253; id++) {
        for (int meta = 0; meta < 16; meta++) {
            BlockState state = blocks_from_number(bench->blocks, id, meta);
            BlockState *states = blocks_states_numbered(bench->blocks, id, meta);
            bool listed = false;
            array_each (each, states)
                listed |= *each == state;
            assert_true(listed && blocks_block(bench->blocks, state)->known);
            arrfree(states);
        }
    }
    assert_int_equal(blocks_from_number(bench->blocks, 31, 1), parse(bench, "short_grass"));
    assert_int_equal(blocks_from_number(bench->blocks, 53, 6), parse(bench, "oak_stairs[facing=south,half=top]"));
    assert_int_equal(blocks_from_number(bench->blocks, 2000, 3), parse(bench, "numeric:id_2000"));
    assert_int_equal(blocks_number_named(bench->blocks, STR("minecraft:tallgrass")), 31);
}

SAVE_TEST(running_out_of_numbers_gives_stone) {
    BlockState last = 0;
    for (int i = 0; i < STATE_LIMIT - 29000; i++)
        last = parse(bench, arena_printf(bench->arena, "mod:a[n=%d]", i));
    assert_int_equal(last, parse(bench, "stone"));
}

SAVE_TEST(any_text_gives_a_usable_state) {
    static const char *const PIECES[] = {"oak_stairs", "mod:",  "light", "[",  "]",    ",", "=",
                                         "facing",     "level", "up",    "-9", "\xff", " "};
    uint64_t seed = 1;
    for (int round = 0; round < 2000; round++) {
        const char *text = "";
        for (uint32_t count = test_random(&seed, 12); count > 0; count--)
            text = arena_printf(bench->arena, "%s%s", text, PIECES[test_random(&seed, COUNT_OF(PIECES))]);
        assert_non_null(strchr(blocks_block(bench->blocks, parse(bench, text))->name, ':'));
        assert_in_range(facts(bench, text)->emission, 0, 15);
    }
}

SAVE_TEST(a_damaged_table_is_reported_at_its_line) {
    save_bench_write(bench, "assets/blocks/facts.txt", STR("# comment\nstone:\n  cube\nglass: sparkle\n"));
    assert_null(blocks_load(bench->scratch.folder, bench->diags));
    assert_int_equal(assert_reported(bench->diags, "block-table-damaged")->place.line, 4);
}

TEST(biomes_are_found_by_any_name_or_number) {
    for (int biome = 0; biome < biome_count(); biome++)
        assert_int_equal(biome_find(str_from(biome_facts(biome)->name)), biome);
    assert_string_equal(biome_facts(biome_find(STR("minecraft:snowy_tundra")))->name, "snowy_plains");
    assert_string_equal(biome_facts(biome_from_number(134))->name, "swamp");
    assert_string_equal(biome_category_name(biome_facts(biome_find(STR("badlands")))->category), "mesa");
    assert_int_equal(biome_find(STR("mod:moon")), BIOME_PLAINS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        save_test(every_state_of_the_game_reads_back_from_its_text),
        save_test(old_and_partial_states_become_todays),
        save_test(light_follows_the_state),
        save_test(fluids_and_tints),
        save_test(collision_turns_with_the_block),
        save_test(modded_blocks_keep_their_text_and_take_their_familys_facts),
        save_test(tags_leave_out_lookalikes),
        save_test(numeric_ids_go_both_ways),
        save_test(running_out_of_numbers_gives_stone),
        save_test(any_text_gives_a_usable_state),
        save_test(a_damaged_table_is_reported_at_its_line),
        cmocka_unit_test(biomes_are_found_by_any_name_or_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
