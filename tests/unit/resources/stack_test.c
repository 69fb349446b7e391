#include "support/resource_rig.h"

#include <stdio.h>

static uint32_t stone(ResourceRig *rig) {
    return rig_quad_color(rig, rig_model(rig, "stone")->quads);
}

static Resources *load_one(ResourceRig *rig, const char *pack) {
    return resources_load(
        &(ResourceParams){scratch_path(&rig->scratch, "base"), &pack, 1, rig->blocks, .diags = rig->diags});
}

TEST(later_packs_win_file_by_file) {
    ResourceRig rig = rig_create();
    rig_image(&rig, "user/textures/block/stone.png", rig_flat(32, 32, RIG_RED));
    rig_image(&rig, "user/textures/block/dirt.png", rig_flat(16, 16, RIG_GREEN));
    rig_image(&rig, "top/textures/block/stone.png", rig_flat(8, 8, RIG_BLUE));
    rig_load(&rig);
    assert_int_equal(stone(&rig), RIG_BLUE);
    assert_int_equal(rig_sprite_color(&rig, "block/dirt", MAP_COLOR, 0), RIG_GREEN);
    assert_clean(rig.diags);
    rig_destroy(&rig);
}

TEST(a_zip_may_have_a_wrapper_folder_and_no_mcmeta) {
    ResourceRig rig = rig_create();
    const char *entries[] = {"My Pack/assets/minecraft/blockstates/dirt.json",
                             "\xEF\xBB\xBF{\"variants\": {\"\": {\"model\": \"block/stone\"}}}", NULL};
    rig.resources = load_one(&rig, scratch_zip(&rig.scratch, "pack.jar", entries));
    assert_false(rig_state(&rig, "dirt")->stand_in);
    assert_clean(rig.diags);
    rig_destroy(&rig);
}

TEST(what_is_no_pack_is_refused) {
    ResourceRig rig = rig_create();
    assert_null(load_one(&rig, scratch_zip(&rig.scratch, "x.zip", (const char *[]){"shaders/final.fsh", "", NULL})));
    assert_reported(rig.diags, "not-a-resource-pack");
    assert_null(load_one(&rig, scratch_path(&rig.scratch, "nothing")));
    assert_reported(rig.diags, "file-unreadable");
    rig_destroy(&rig);
}

TEST(overlays_apply_by_format) {
    static const struct {
        const char *pack, *overlay;
        bool applies;
    } cases[] = {
        {"\"pack_format\": 15", "\"formats\": [18, 40]", true},
        {"\"pack_format\": 34", "\"formats\": 34", true},
        {"\"pack_format\": 34", "\"formats\": {\"min_inclusive\": 35, \"max_inclusive\": 99}", false},
        {"\"min_format\": [69, 0], \"max_format\": 84", "\"min_format\": 69, \"max_format\": [75, 1]", true},
        {"\"min_format\": 69, \"max_format\": 84", "\"formats\": [1, 64]", false},
    };
    ResourceRig rig = rig_create();
    rig_image(&rig, "user/textures/block/stone.png", rig_flat(16, 16, RIG_RED));
    rig_image(&rig, "over/textures/block/stone.png", rig_flat(16, 16, RIG_BLUE));
    assert_int_equal(rename(scratch_path(&rig.scratch, "over"), scratch_path(&rig.scratch, "user/over")), 0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(&rig.scratch, "user/pack.mcmeta",
                      arena_printf(&rig.scratch.arena,
                                   "{\"pack\": {%s}, \"overlays\": {\"entries\": [{\"directory\": \"over\", %s}]}}",
                                   cases[i].pack, cases[i].overlay));
        rig_load(&rig);
        assert_int_equal(stone(&rig), cases[i].applies ? RIG_BLUE : RIG_RED);
    }
    rig_destroy(&rig);
}

TEST(our_maps_never_go_with_a_users_picture) {
    ResourceRig rig = rig_create();
    rig_image(&rig, "base/textures/block/stone_n.png", rig_flat(16, 16, RIG_GREEN));
    rig_image(&rig, "base/textures/block/stone_s.png", rig_flat(16, 16, RIG_BLUE));
    rig_load(&rig);
    assert_int_equal(rig_sprite_color(&rig, "block/stone", MAP_NORMAL, 0), RIG_GREEN);
    assert_false(resources_use_labpbr(rig.resources));

    rig_image(&rig, "user/textures/block/stone.png", rig_flat(16, 16, RIG_RED));
    rig_load(&rig);
    assert_int_equal(rig_sprite_color(&rig, "block/stone", MAP_NORMAL, 0), 0x7F7FFFFF);
    assert_int_equal(rig_sprite_color(&rig, "block/stone", MAP_SPECULAR, 0), 0);

    rig_image(&rig, "top/textures/block/stone_s.png", rig_flat(64, 64, 0x11223344));
    rig_text(&rig, "top/optifine/texture.properties", "format = lab-pbr/1.3\r\n");
    rig_load(&rig);
    assert_int_equal(rig_sprite_color(&rig, "block/stone", MAP_SPECULAR, 2), 0x11223344);
    assert_true(resources_use_labpbr(rig.resources));
    rig_destroy(&rig);
}

TEST(a_damaged_file_costs_only_itself) {
    ResourceRig rig = rig_create();
    rig_text(&rig, "user/textures/block/stone.png", "not a picture");
    rig_text(&rig, "user/models/block/stone.json", "{'parent': ");
    rig_load(&rig);
    assert_int_equal(stone(&rig), RIG_GREY);
    assert_true(str_ends(str_from(assert_reported(rig.diags, "image-damaged")->place.file),
                         "user/assets/minecraft/textures/block/stone.png"));
    assert_reported(rig.diags, "json-damaged");
    assert_null(diags_first_error(rig.diags));
    rig_destroy(&rig);
}

TEST(a_value_of_the_wrong_type_is_damage) {
    static const struct {
        const char *path, *text, *fault;
    } cases[] = {
        {"models/block/stone.json", "{'elements': [{}, {'from': [0, null, 0]}]}", "from"},
        {"models/block/stone.json", "{'elements': [{'to': [16, 'n/a', 16]}]}", "to"},
        {"models/block/stone.json", "{'elements': [{'to': [16, 16]}]}", "to"},
        {"models/block/stone.json", "{'elements': [{'faces': {'up': {'uv': '0 0 8 8'}}}]}", "uv"},
        {"models/block/stone.json", "{'elements': [{'rotation': {'axis': 'up'}}]}", "axis"},
        {"models/block/stone.json", "{'ambientocclusion': 'no'}", "ambientocclusion"},
        {"blockstates/stone.json", "{'variants': {'': [{'model': 'block/stone', 'y': ''}]}}", "y"},
        {"blockstates/stone.json", "{'multipart': [{'apply': {'weight': true}}]}", "weight"},
        {"textures/block/stone.png.mcmeta", "{'animation': {'frametime': '1,5'}}", "frametime"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ResourceRig rig = rig_create();
        rig_text(&rig, arena_printf(&rig.scratch.arena, "user/%s", cases[i].path), cases[i].text);
        rig_load(&rig);
        assert_int_equal(rig_model(&rig, "stone")->quad_count, 6);
        const Diag *warning = assert_reported(rig.diags, "json-damaged");
        assert_true(str_ends(str_from(warning->place.file), cases[i].path));
        assert_true(strstr(warning->message, arena_printf(&rig.scratch.arena, "\"%s\"", cases[i].fault)) != NULL);
        assert_int_equal(diags_count(rig.diags), 1);
        rig_destroy(&rig);
    }
}

TEST(textures_from_before_the_flattening_get_todays_names) {
    static const char *const names[][2] = {{"wool_colored_silver", "light_gray_wool"},
                                           {"log_big_oak_top", "dark_oak_log_top"},
                                           {"grass_top", "grass_block_top"},
                                           {"stone_granite_smooth", "polished_granite"},
                                           {"stone", "stone"}};
    ResourceRig rig = rig_create();
    Arena *arena = &rig.scratch.arena;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        rig_image(&rig, arena_printf(arena, "user/textures/blocks/%s.png", names[i][0]), rig_flat(16, 16, RIG_RED));
    rig_image(&rig, "user/textures/blocks/grass_top_n.png", rig_flat(16, 16, RIG_BLUE));
    rig_text(&rig, "user/models/block/stone.json", "{'elements': []}");
    rig_load(&rig);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(rig_sprite_color(&rig, arena_printf(arena, "block/%s", names[i][1]), MAP_COLOR, 0), RIG_RED);
    assert_int_equal(rig_sprite_color(&rig, "block/grass_block_top", MAP_NORMAL, 0), RIG_BLUE);
    assert_int_equal(stone(&rig), RIG_RED);
    rig_destroy(&rig);
}

TEST(a_renamed_block_keeps_its_blockstate) {
    ResourceRig rig = rig_create();
    rig_cube(&rig, "user", "grass");
    rig_image(&rig, "user/textures/block/grass.png", rig_flat(16, 16, RIG_GREEN));
    rig_load(&rig);
    assert_false(rig_state(&rig, "short_grass")->stand_in);
    assert_int_equal(rig_sprite_color(&rig, "block/short_grass", MAP_COLOR, 0), RIG_GREEN);
    rig_destroy(&rig);
}

TEST(models_bring_textures_from_other_folders_and_aliases) {
    ResourceRig rig = rig_create();
    rig_image(&rig, "user/textures/custom/rock.png", rig_flat(16, 16, RIG_RED));
    rig_text(&rig, "user/models/block/stone.json", "{'parent': 'block/cube', 'textures': {'all': 'custom/rock'}}");
    rig_load(&rig);
    assert_int_equal(stone(&rig), RIG_RED);

    rig_image(&rig, "top/textures/mine/rock.png", rig_flat(16, 16, RIG_BLUE));
    rig_text(&rig, "top/atlases/blocks.json",
             "{'sources': [{'type': 'directory', 'source': 'mine', 'prefix': 'custom/'}]}");
    rig_load(&rig);
    assert_int_equal(stone(&rig), RIG_BLUE);
    rig_destroy(&rig);
}

TEST(tint_comes_from_the_colormap_or_a_likeness_of_it) {
    ResourceRig rig = rig_create();
    rig_load(&rig);
    uint32_t grass = resources_tint(rig.resources, &(StateFacts){.tint = TINT_GRASS}, BIOME_PLAINS);
    for (int shift = 0; shift < 24; shift += 8)
        assert_near(grass >> shift & 255, 0x91BD59 >> shift & 255, 4);
    assert_int_equal(resources_tint(rig.resources, &(StateFacts){.tint = TINT_WATER}, BIOME_PLAINS), 0x3F76E4);
    assert_int_equal(resources_tint(rig.resources, &(StateFacts){0}, BIOME_PLAINS), 0xFFFFFF);

    Image colormap = rig_flat(256, 256, RIG_BLUE);
    rig_fill(&colormap, 50, 173, 1, 1, 0x123456FF); // temperature 0.8, downfall 0.4
    rig_image(&rig, "user/textures/colormap/grass.png", colormap);
    rig_load(&rig);
    assert_int_equal(resources_tint(rig.resources, &(StateFacts){.tint = TINT_GRASS}, BIOME_PLAINS), 0x123456);
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_packs_win_file_by_file),
        cmocka_unit_test(a_zip_may_have_a_wrapper_folder_and_no_mcmeta),
        cmocka_unit_test(what_is_no_pack_is_refused),
        cmocka_unit_test(overlays_apply_by_format),
        cmocka_unit_test(our_maps_never_go_with_a_users_picture),
        cmocka_unit_test(a_damaged_file_costs_only_itself),
        cmocka_unit_test(a_value_of_the_wrong_type_is_damage),
        cmocka_unit_test(textures_from_before_the_flattening_get_todays_names),
        cmocka_unit_test(a_renamed_block_keeps_its_blockstate),
        cmocka_unit_test(models_bring_textures_from_other_folders_and_aliases),
        cmocka_unit_test(tint_comes_from_the_colormap_or_a_likeness_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
