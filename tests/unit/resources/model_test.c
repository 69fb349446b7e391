#include "support/resource_rig.h"

static void assert_corner(const Quad *quad, int corner, float x, float y, float z) {
    assert_near(quad->position[corner][0] * 16, x, 1e-3);
    assert_near(quad->position[corner][1] * 16, y, 1e-3);
    assert_near(quad->position[corner][2] * 16, z, 1e-3);
}

// In sixteenths of the stone texture.
static void assert_uv(ResourceRig *rig, const Quad *quad, int corner, float u, float v) {
    Sprite sprite = resources_sprite(rig->resources, "block/stone");
    assert_near((quad->uv[corner][0] - sprite.u0) / (sprite.u1 - sprite.u0) * 16, u, 1e-2);
    assert_near((quad->uv[corner][1] - sprite.v0) / (sprite.v1 - sprite.v0) * 16, v, 1e-2);
}

// Makes dirt of one element, placed by the members in `variant`.
static const Quad *bake(ResourceRig *rig, const char *variant, const char *element) {
    Arena *arena = &rig->scratch.arena;
    rig_text(rig, "user/blockstates/dirt.json", arena_printf(arena, "{'variants': {'': {'model': 'x', %s}}}", variant));
    rig_text(rig, "user/models/x.json",
             arena_printf(arena, "{'textures': {'a': '#b', 'b': 'block/stone'}, 'elements': [{%s}]}", element));
    rig_load(rig);
    assert_false(rig_state(rig, "dirt")->stand_in);
    return rig_model(rig, "dirt")->quads;
}

#define BOX "'from': [1, 2, 0], 'to': [5, 8, 3], "

TEST(uv_defaults_from_the_bounds_and_can_be_turned) {
    ResourceRig rig = rig_create();
    const Quad *quad = bake(&rig, "", BOX "'faces': {'north': {'texture': '#a'}}");
    assert_corner(quad, 0, 5, 8, 0);
    assert_corner(quad, 1, 5, 2, 0);
    assert_uv(&rig, quad, 0, 11, 8);
    assert_uv(&rig, quad, 2, 15, 14);
    assert_true(quad->shaded && quad->smooth && !quad->tinted && quad->cull_face == FACE_NONE);

    quad = bake(&rig, "",
                BOX "'shade': false, 'light_emission': 7,"
                    "'faces': {'up': {'texture': 'a', 'uv': [8, 0, 0, 4], 'rotation': 90, 'tintindex': 0}}");
    assert_uv(&rig, quad, 0, 8, 4);
    assert_uv(&rig, quad, 3, 8, 0);
    assert_true(!quad->shaded && quad->tinted && quad->emission == 7);
    rig_destroy(&rig);
}

TEST(variants_turn_about_x_then_y_and_take_cullface_along) {
    static const struct {
        const char *turn;
        Face face;
    } cases[] = {{"'y': 90", FACE_EAST},
                 {"'x': 90", FACE_DOWN},
                 {"'x': 180, 'y': 90", FACE_WEST},
                 {"'x': 270, 'z': 90", FACE_EAST}};
    ResourceRig rig = rig_create();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Quad *quad = bake(&rig, cases[i].turn, BOX "'faces': {'north': {'texture': '#a', 'cullface': 'north'}}");
        assert_int_equal(quad->face, cases[i].face);
        assert_int_equal(quad->cull_face, cases[i].face);
    }
    rig_destroy(&rig);
}

TEST(uvlock_keeps_the_texture_in_line_with_the_world) {
    ResourceRig rig = rig_create();
    const Quad *quad = bake(&rig, "'y': 90, 'uvlock': true", BOX "'faces': {'up': {'texture': '#a'}}");
    assert_corner(quad, 0, 16, 8, 1);
    for (int i = 0; i < 4; i++)
        assert_uv(&rig, quad, i, quad->position[i][0] * 16, quad->position[i][2] * 16);
    rig_destroy(&rig);
}

TEST(rescale_stretches_a_turned_element_across_the_block) {
    ResourceRig rig = rig_create();
    const Quad *quad =
        bake(&rig, "",
             "'from': [0, 0, 8], 'to': [16, 16, 8], 'faces': {'south': {'texture': '#a'}, 'up': {'texture': '#a'}},"
             "'rotation': {'origin': [8, 8, 8], 'axis': 'y', 'angle': 45, 'rescale': true}");
    assert_int_equal(rig_model(&rig, "dirt")->quad_count, 1);
    assert_corner(quad, 0, 0, 16, 16);
    assert_corner(quad, 2, 16, 0, 0);
    rig_destroy(&rig);
}

TEST(multipart_draws_every_part_whose_condition_holds) {
    ResourceRig rig = rig_create();
    rig_text(&rig, "user/blockstates/redstone_wire.json",
             "{'multipart': [{'apply': {'model': 'block/stone'}},"
             "{'when': {'north': 'side|up', 'power': 3}, 'apply': {'model': 'block/stone'}},"
             "{'when': {'OR': [{'east': '!none'}, {'AND': [{'west': 'up'}, {'south': 'up'}]}]},"
             " 'apply': {'model': 'block/stone'}}]}");
    rig_load(&rig);
    assert_int_equal(rig_state(&rig, "redstone_wire[north=up,west=up]")->part_count, 1);
    assert_int_equal(rig_state(&rig, "redstone_wire[north=up,power=3]")->part_count, 2);
    assert_int_equal(rig_state(&rig, "redstone_wire[west=up,south=up]")->part_count, 2);
    assert_int_equal(rig_state(&rig, "redstone_wire[north=side,power=3,east=side]")->part_count, 3);
    rig_destroy(&rig);
}

TEST(weights_set_the_share_of_cells) {
    ResourceRig rig = rig_create();
    rig_text(&rig, "user/blockstates/stone.json",
             "{'variants': {'': [{'model': 'block/stone', 'weight': 3}, {'model': 'block/stone', 'y': 90}]}}");
    rig_load(&rig);
    const ModelChoice *choice = rig_state(&rig, "stone")->parts;
    int first = 0;
    for (int i = 0; i < 8000; i++)
        first += model_choose(choice, (Cell){i % 20 - 10, i / 20 % 20 - 10, i / 400 - 10}) == choice->models;
    assert_near(first, 6000, 200);
    rig_destroy(&rig);
}

TEST(layers_follow_the_texels_within_the_blocks_rule) {
    static const struct {
        const char *block;
        uint32_t most, corner;
        Layer layer;
    } cases[] = {{"ice", 0xFFFFFFBE, RIG_RED, LAYER_TRANSLUCENT},
                 {"spawner", RIG_RED, 0, LAYER_CUTOUT},
                 {"poppy", RIG_RED, 0xFFFFFF80, LAYER_CUTOUT},
                 {"beacon", RIG_RED, RIG_RED, LAYER_SOLID},
                 {"dirt", 0xFFFFFF80, 0, LAYER_SOLID},
                 {"glass", 0xFFFFFF40, 0, LAYER_CUTOUT},
                 {"oak_leaves", RIG_RED, RIG_RED, LAYER_CUTOUT}};
    ResourceRig rig = rig_create();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Image image = rig_flat(16, 16, cases[i].most);
        rig_fill(&image, 0, 0, 2, 2, cases[i].corner);
        rig_image(&rig, arena_printf(&rig.scratch.arena, "user/textures/block/%s.png", cases[i].block), image);
        rig_cube(&rig, "user", cases[i].block);
    }
    rig_load(&rig);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(rig_model(&rig, cases[i].block)->quads->layer, cases[i].layer);
    rig_destroy(&rig);
}

TEST(a_model_that_leans_on_missing_files_gives_way) {
    static const char *const models[] = {"{'parent': 'block/only_in_the_game'}", "{'parent': 'block/stone'}",
                                         "{'parent': 'block/cube', 'textures': {'all': 'block/only_in_the_game'}}",
                                         "{'parent': 'block/cube', 'textures': {'all': '#all'}}"};
    ResourceRig rig = rig_create();
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        rig_text(&rig, "user/models/block/stone.json", models[i]);
        rig_load(&rig);
        assert_false(rig_state(&rig, "stone")->stand_in);
        assert_int_equal(rig_quad_color(&rig, rig_model(&rig, "stone")->quads), RIG_GREY);
    }
    assert_reported(rig.diags, "model-parent-loop");
    assert_reported(rig.diags, "resources-incomplete");
    rig_destroy(&rig);
}

TEST(quotes_and_capitals_change_no_value) {
    ResourceRig rig = rig_create();
    Quad plain = *bake(&rig, "'y': 90, 'uvlock': true",
                       BOX "'shade': false, 'rotation': {'axis': 'y', 'angle': 45, 'rescale': true},"
                           "'faces': {'up': {'texture': '#a'}}");
    const Quad *quoted = bake(&rig, "'y': '90', 'uvlock': 'true'",
                              BOX "'shade': 'False', 'rotation': {'axis': 'Y', 'angle': '45', 'rescale': 'true'},"
                                  "'faces': {'up': {'texture': '#a'}}");
    assert_memory_equal(quoted->position, plain.position, sizeof plain.position);
    assert_memory_equal(quoted->uv, plain.uv, sizeof plain.uv);
    assert_false(quoted->shaded);
    rig_destroy(&rig);
}

TEST(extreme_values_give_finite_quads) {
    static const char *const values[] = {"1e300", "-1e39", "-7", "0", "9", "'16'", "90", "22.5"};
    ResourceRig rig = rig_create();
    uint64_t seed = 5;
    for (int round = 0; round < 150; round++) {
        const char *v[12];
        for (size_t i = 0; i < COUNT_OF(v); i++)
            v[i] = values[test_random(&seed, COUNT_OF(values))];
        const Quad *quads = bake(
            &rig, arena_printf(&rig.scratch.arena, "'x': %s, 'y': %s, 'weight': %s, 'uvlock': true", v[0], v[1], v[2]),
            arena_printf(&rig.scratch.arena,
                         BOX "'faces': {'up': {'texture': '#a'}}}, {'from': [%s, 0, %s], 'to': [16, %s, 9],"
                             "'rotation': {'origin': [%s, 8, 8], 'y': %s, 'rescale': true},"
                             "'faces': {'up': {'texture': '#a', 'uv': [%s, 0, %s, %s], 'rotation': %s}}",
                         v[3], v[4], v[5], v[6], v[7], v[8], v[9], v[10], v[11]));
        const Quad *last = quads + rig_model(&rig, "dirt")->quad_count - 1;
        for (int i = 0; i < 4; i++) {
            assert_near(last->position[i][0] + last->position[i][1] + last->position[i][2], 0, 50);
            assert_near(last->uv[i][0] + last->uv[i][1], 1, 1);
        }
    }
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uv_defaults_from_the_bounds_and_can_be_turned),
        cmocka_unit_test(variants_turn_about_x_then_y_and_take_cullface_along),
        cmocka_unit_test(uvlock_keeps_the_texture_in_line_with_the_world),
        cmocka_unit_test(rescale_stretches_a_turned_element_across_the_block),
        cmocka_unit_test(multipart_draws_every_part_whose_condition_holds),
        cmocka_unit_test(weights_set_the_share_of_cells),
        cmocka_unit_test(layers_follow_the_texels_within_the_blocks_rule),
        cmocka_unit_test(a_model_that_leans_on_missing_files_gives_way),
        cmocka_unit_test(quotes_and_capitals_change_no_value),
        cmocka_unit_test(extreme_values_give_finite_quads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
