#include "pack/ids.h"
#include "resources/resources.h"
#include "support/planning.h"

typedef struct {
    const char *state;
    int id;
} Expected;

static void check(Planning *t, int32_t (*look_up)(const IdMaps *, const Blocks *, BlockState),
                  const Expected *expected) {
    const Plan *plan = planning_plan(t);
    Blocks *blocks = blocks_load(VOXSHADE_SOURCE_DIR, t->diags);
    for (; expected->state; expected++) {
        int id = look_up(plan->ids, blocks, blocks_parse(blocks, str_from(expected->state)));
        if (id != expected->id)
            fail_msg("%s has %d, not %d", expected->state, id, expected->id);
    }
    blocks_destroy(blocks);
}

#define CHECK(t, look_up, ...) check((t), (look_up), (Expected[]){__VA_ARGS__, {0}})

PLANNING_TEST(the_first_match_wins_and_tags_and_old_names_rank_last) {
    planning_program(t, "composite", "", "1");
    planning_file(t, "block.properties",
                  "block.1 = %logs grass_path no_such_block 35:14\n"
                  "block.2 = minecraft:furnace:lit=true oak_log\n"
                  "block.3 = furnace furnace:lit=true:facing=north stone:no_such=1 wheat:age=6,7\n"
                  "block.4 = sand\n"
                  "block.40000 = mod:gadget:on=true grass\n"
                  "block.5 = dirt_path\n"
                  "block.4 = gravel\n"
                  "layer.translucent = glass\n");
    CHECK(t, ids_block, {"birch_log", 1}, {"oak_log", 2}, {"furnace[lit=true]", 2}, {"furnace[lit=false]", 3},
          {"stone", 3}, {"wheat[age=7]", 3}, {"wheat[age=5]", -1}, {"sand", -1}, {"gravel", 4},
          {"mod:gadget[on=true]", 40000}, {"short_grass", 40000}, {"dirt_path", 5}, {"red_wool", 1}, {"white_wool", -1},
          {"water", -1});
    CHECK(t, ids_block_layer, {"glass", LAYER_TRANSLUCENT}, {"stone", -1});
}

PLANNING_TEST(a_continued_list_survives_conditions_and_a_stray_backslash) {
    planning_program(t, "composite", "", "1");
    planning_file(t, "block.properties",
                  "block.1 = stone \\ \r\n#if MC_VERSION < 11300\n sand \\\n#else\n gravel \\\n#endif\n\n"
                  "# note\n clay \\\nblock.2 = glass");
    CHECK(t, ids_block, {"stone", 1}, {"sand", -1}, {"gravel", 1}, {"clay", 1}, {"glass", 2});
}

PLANNING_TEST(a_switch_may_share_its_name_with_a_block) {
    planning_program(t, "composite", "#define water\n#ifdef water\n#endif\n", "1");
    planning_file(t, "block.properties", "#ifdef water\nblock.8 = minecraft:water\n#endif");
    CHECK(t, ids_block, {"water", 8});
}

PLANNING_TEST(a_pack_without_the_file_gets_the_old_numbers) {
    planning_program(t, "composite", "", "1");
    CHECK(t, ids_block, {"stone", 1}, {"grass_block", 2}, {"water", 9}, {"lava", 11}, {"sand", 12},
          {"acacia_leaves", 18}, {"short_grass", 31}, {"poppy", 37}, {"torch", 50}, {"wall_torch", 50}, {"fire", 51},
          {"carrots", 59}, {"ice", 79}, {"glowstone", 89}, {"red_stained_glass", 95}, {"lily_pad", 111},
          {"tall_grass[half=upper]", 175}, {"deepslate", -1});
    uint64_t legacy = ids_block_hash(t->plan->ids);
    planning_file(t, "block.properties", "");
    CHECK(t, ids_block, {"stone", -1});
    assert_int_not_equal(ids_block_hash(t->plan->ids), legacy);
}

PLANNING_TEST(items_and_entities_have_ids) {
    planning_file(t, "item.properties", "item.7 = torch minecraft:lantern");
    planning_file(t, "entity.properties", "entity.9 = minecraft:slime");
    planning_program(t, "composite", "", "1");
    const IdMaps *ids = planning_plan(t)->ids;
    assert_int_equal(ids_item(ids, STR("minecraft:torch")), 7);
    assert_int_equal(ids_item(ids, STR("lantern")), 7);
    assert_int_equal(ids_entity(ids, STR("slime")), 9);
    assert_int_equal(ids_entity(ids, STR("torch")), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_match_wins_and_tags_and_old_names_rank_last),
        cmocka_unit_test(a_continued_list_survives_conditions_and_a_stray_backslash),
        cmocka_unit_test(a_switch_may_share_its_name_with_a_block),
        cmocka_unit_test(a_pack_without_the_file_gets_the_old_numbers),
        cmocka_unit_test(items_and_entities_have_ids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
