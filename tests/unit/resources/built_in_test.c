// The real built-in pack: shapes, stand-ins, and a look for every state of the game.
#include "support/resource_rig.h"

#include <math.h>

static ResourceRig built_in_rig(const char *pack, Jobs *jobs) {
    ResourceRig rig = rig_create();
    rig.resources =
        resources_load(&(ResourceParams){VOXSHADE_SOURCE_DIR, &pack, pack != NULL, rig.blocks, jobs, rig.diags});
    assert_non_null(rig.resources);
    return rig;
}

static float extent(const Model *model, int axis, bool highest) {
    float found = highest ? -INFINITY : INFINITY;
    for (int i = 0; i < 4 * model->quad_count; i++)
        found = (highest ? fmaxf : fminf)(found, model->quads[i / 4].position[i % 4][axis]);
    return found;
}

static void assert_wears(ResourceRig *rig, const Quad *quad, const char *id) {
    Sprite sprite = resources_sprite(rig->resources, id), placeholder = resources_sprite(rig->resources, "none");
    assert_memory_not_equal(&sprite, &placeholder, sizeof sprite);
    assert_true(quad->uv[0][0] >= sprite.u0 && quad->uv[0][0] <= sprite.u1);
    assert_true(quad->uv[0][1] >= sprite.v0 && quad->uv[0][1] <= sprite.v1);
}

TEST(every_block_of_the_game_has_a_look) {
    ResourceRig rig = built_in_rig(NULL, NULL);
    BlockState first_modded = blocks_block(rig.blocks, blocks_parse(rig.blocks, STR("mod:first")))->first_state;
    for (BlockState state = 0; state < first_modded; state++) {
        const StateModel *look = resources_model(rig.resources, state);
        const StateFacts *facts = &blocks_facts(rig.blocks)[state];
        bool drawn = look->part_count > 0 || look->block_entity.quad_count > 0;
        if (facts->invisible ? drawn : facts->solid && !drawn)
            fail_msg("%s, state %d", blocks_block(rig.blocks, state)->name, state);
        assert_false(facts->opaque_cube && look->block_entity.quad_count > 0); // the search for them counts on it
    }
    assert_clean(rig.diags);
    rig_destroy(&rig);
}

TEST(the_atlas_is_the_same_for_any_number_of_threads) {
    Jobs *jobs = jobs_create(3);
    ResourceRig alone = built_in_rig(NULL, NULL), shared = built_in_rig(NULL, jobs);
    const Image *expected = resources_atlas(alone.resources, MAP_COLOR)->levels;
    const Image *actual = resources_atlas(shared.resources, MAP_COLOR)->levels;
    assert_int_equal(actual->width * actual->height, expected->width * expected->height);
    assert_memory_equal(actual->pixels, expected->pixels, 4 * (size_t)expected->width * expected->height);
    rig_destroy(&alone);
    rig_destroy(&shared);
    jobs_destroy(jobs);
}

TEST(blocks_that_the_game_draws_by_code_get_our_shapes) {
    Scratch scratch = scratch_create();
    const char *entries[] = {"assets/minecraft/blockstates/red_bed.json",
                             "{\"variants\": {\"\": {\"model\": \"bed\"}}}", "assets/minecraft/models/bed.json",
                             "{\"textures\": {}}", NULL};
    ResourceRig rig = built_in_rig(scratch_zip(&scratch, "client.jar", entries), NULL);
    const StateModel *bed = rig_state(&rig, "red_bed[part=foot]");
    assert_false(bed->stand_in);
    assert_int_equal(bed->part_count, 0);
    assert_wears(&rig, &bed->block_entity.quads[bed->block_entity.quad_count - 1], "block/red_wool");

    // A wall sign hangs behind the way that it faces, and the halves of a chest meet.
    assert_true(extent(&rig_state(&rig, "oak_wall_sign[facing=east]")->block_entity, 0, true) < 0.2f);
    assert_near(extent(&rig_state(&rig, "chest[facing=north,type=left]")->block_entity, 0, true), 1, 0);
    assert_near(extent(&rig_state(&rig, "chest[facing=north,type=right]")->block_entity, 0, false), 0, 0);
    assert_near(extent(&rig_state(&rig, "oak_sign[rotation=4]")->block_entity, 2, true), 1, 0);
    rig_destroy(&rig);
    scratch_destroy(&scratch);
}

TEST(a_stand_in_takes_its_form_and_material_from_its_name) {
    static const char *const cases[][2] = {
        {"mod:cracked_red_sandstone_pillar", "block/red_sandstone"},
        {"mod:maple_planks", "block/oak_planks"},
        {"mod:light_blue_widget", "block/light_blue_concrete"},
        {"mod:tin_ore", "block/iron_ore"},
        {"mod:maple_sapling", "block/oak_sapling"},
        {"mod:xyzzy", "block/stone"},
        {"mod:fancy_birch_stairs", "block/birch_planks"},
    };
    ResourceRig rig = built_in_rig(NULL, NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(rig_state(&rig, cases[i][0])->stand_in);
        assert_wears(&rig, rig_model(&rig, cases[i][0])->quads, cases[i][1]);
    }
    assert_near(extent(rig_model(&rig, "mod:marble_slab[type=top]"), 1, false), 0.5, 0);
    assert_near(extent(rig_model(&rig, "mod:marble_slab[type=bottom]"), 1, true), 0.5, 0);
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_block_of_the_game_has_a_look),
        cmocka_unit_test(the_atlas_is_the_same_for_any_number_of_threads),
        cmocka_unit_test(blocks_that_the_game_draws_by_code_get_our_shapes),
        cmocka_unit_test(a_stand_in_takes_its_form_and_material_from_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
