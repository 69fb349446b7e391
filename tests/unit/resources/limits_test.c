// Resource packs past each limit, and ones that reach outside their folder.
#include "base/os.h"
#include "support/resource_rig.h"

#include <unistd.h>

#define REPEAT(...) test_repeat(&rig.scratch.arena, __VA_ARGS__)
#define PRINT(...) arena_printf(&rig.scratch.arena, __VA_ARGS__)
#define ELEMENT(to) "{'from': [0, 0, 0], 'to': " to ", 'faces': {'up': {'texture': '#a'}}},"

static void assert_stone_is_built_in(ResourceRig *rig, const char *id) {
    diags_clear(rig->diags);
    rig_load(rig);
    const Model *model = rig_model(rig, "stone");
    assert_int_equal(model->quad_count, 6);
    assert_int_equal(rig_quad_color(rig, model->quads), RIG_GREY);
    assert_reported(rig->diags, id);
}

static void assert_refused(ResourceRig *rig, const char *id) {
    const char *pack = scratch_path(&rig->scratch, "user");
    assert_null(resources_load(
        &(ResourceParams){scratch_path(&rig->scratch, "base"), &pack, 1, rig->blocks, .diags = rig->diags}));
    assert_reported(rig->diags, id);
}

// Only a header, which states 128 megapixels.
static void write_huge_textures(ResourceRig *rig, const char *suffix) {
    for (int i = 0; i < 17; i++) {
        const char *name = arena_printf(&rig->scratch.arena, "user/assets/minecraft/textures/block/%d%s", i, suffix);
        os_write_file(scratch_path(&rig->scratch, name),
                      STR("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\0\0\0\x20\0\x08\x06"), rig->diags);
    }
}

TEST(models_and_blockstates_past_their_limits_give_way) {
    static const struct {
        const char *element;
        int elements, parts;
        const char *id;
    } cases[] = {{ELEMENT("[8, 8, 8]"), 5000, 1, "model-too-large"},
                 {ELEMENT("[8, 8, 8]"), 1, 1100, "blockstate-too-large"},
                 {ELEMENT("[8, 8, 8]"), 1000, 100, "blockstate-too-large"},
                 {ELEMENT("[0, 0, 0]"), 1000, 100, "blockstate-too-large"}};
    ResourceRig rig = rig_create();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig_text(&rig, "user/models/x.json",
                 REPEAT("{'textures': {'a': 'block/stone'}, 'elements': [", cases[i].element, cases[i].elements, "]}"));
        rig_text(&rig, "user/blockstates/stone.json",
                 REPEAT("{'multipart': [", "{'apply': {'model': 'x'}},", cases[i].parts, "]}"));
        assert_stone_is_built_in(&rig, cases[i].id);
    }
    rig_destroy(&rig);
}

TEST(a_long_blockstate_is_not_searched_for_state_after_state) {
    ResourceRig rig = rig_create();
    rig_text(&rig, "user/blockstates/redstone_wire.json",
             REPEAT("{'variants': {'': {'model': 'block/stone'}}, 'filler': [", "{},", 40000, "]}"));
    rig_load(&rig);
    const Block *wire = blocks_find(rig.blocks, STR("redstone_wire"));
    bool stand_in = false;
    for (int i = 0; i < wire->state_count; i++)
        stand_in = resources_model(rig.resources, (BlockState)(wire->first_state + i))->stand_in;
    assert_true(stand_in && !resources_model(rig.resources, wire->first_state)->stand_in);
    assert_reported(rig.diags, "blockstate-too-large");
    assert_true(rig_state(&rig, "mod:without_a_file")->stand_in);
    assert_int_equal(rig_model(&rig, "stone")->quad_count, 6);
    rig_destroy(&rig);
}

TEST(json_is_limited_by_the_file_and_in_all) {
    ResourceRig rig = rig_create();
    assert_int_equal(
        truncate(scratch_write(&rig.scratch, "user/assets/minecraft/blockstates/stone.json", ""), 17 << 20), 0);
    assert_stone_is_built_in(&rig, "file-too-large");

    // Brackets in a string are counted like any others, and take no memory here.
    for (int i = 0; i < 3; i++)
        rig_text(&rig, PRINT("user/models/item/%d.json", i), REPEAT("{'a': '", "{", 1 << 20, "'}"));
    rig_text(&rig, "user/blockstates/stone.json",
             REPEAT("{'multipart': [", "{'apply': {'model': 'item/%d'}},", 3, "]}"));
    assert_stone_is_built_in(&rig, "too-much-json");
    rig_destroy(&rig);
}

TEST(long_lists_are_cut_short_with_a_warning) {
    ResourceRig rig = rig_create();
    rig_image(&rig, "user/textures/block/a.png", rig_flat(256, 256, RIG_RED));
    rig_text(&rig, "user/textures/block/a.png.mcmeta", "{'animation': {'width': 1, 'height': 1}}");
    assert_stone_is_built_in(&rig, "too-many-frames");
    rig_text(&rig, "user/textures/block/a.png.mcmeta", REPEAT("{'animation': {'frames': [", "0,", 16385, "]}}"));
    assert_stone_is_built_in(&rig, "too-many-frames");
    rig_text(&rig, "user/atlases/blocks.json", REPEAT("{'sources': [", "{'type': 'directory'},", 1025, "]}"));
    assert_stone_is_built_in(&rig, "too-many-atlas-sources");
    scratch_write(&rig.scratch, "user/pack.mcmeta", REPEAT("{\"overlays\": {\"entries\": [", "{},", 129, "]}}"));
    assert_stone_is_built_in(&rig, "too-many-overlays");
    rig_destroy(&rig);
}

TEST(too_many_pixels_are_not_decoded) {
    ResourceRig rig = rig_create();
    for (int i = 0; i < 17; i++)
        rig_image(&rig, PRINT("user/textures/block/%d.png", i), rig_flat(1, 1, RIG_RED));
    write_huge_textures(&rig, "_n.png");
    rig_load(&rig);
    assert_int_equal(rig_sprite_color(&rig, "block/0", MAP_NORMAL, 0), 0x7F7FFFFF);
    assert_reported(rig.diags, "too-many-textures");
    assert_null(diags_find(rig.diags, "image-damaged"));

    diags_clear(rig.diags);
    write_huge_textures(&rig, ".png");
    assert_refused(&rig, "too-many-textures");
    rig_destroy(&rig);
}

TEST(too_many_textures_are_refused) {
    ResourceRig rig = rig_create();
    for (int i = 0; i < 256; i++) {
        rig_text(&rig, PRINT("user/textures/block/%d.png", i), "");
        assert_int_equal(symlink(".", scratch_path(&rig.scratch, PRINT("user/assets/minecraft/textures/block/%d", i))),
                         0);
    }
    assert_refused(&rig, "too-many-textures");
    rig_destroy(&rig);
}

TEST(overlays_cannot_multiply_a_pack_without_end) {
    ResourceRig rig = rig_create();
    for (int i = 0; i < 2100; i++)
        scratch_write(&rig.scratch, PRINT("user/more/assets/%d", i), "");
    scratch_write(&rig.scratch, "user/pack.mcmeta",
                  REPEAT("{\"overlays\": {\"entries\": [", "{\"directory\": \"more\", \"formats\": 34},", 128, "]}}"));
    assert_refused(&rig, "too-many-files");
    rig_destroy(&rig);
}

TEST(a_pack_cannot_reach_outside_its_folder) {
    ResourceRig rig = rig_create();
    rig_image(&rig, "private/textures/block/stone.png", rig_flat(16, 16, RIG_RED));
    const char *outside = scratch_path(&rig.scratch, "private");
    const char *ids[] = {"../../../../private/assets/minecraft/textures/block/stone",
                         PRINT("%s/assets/minecraft/textures/block/stone", outside)};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        rig_text(&rig, "user/models/block/stone.json",
                 PRINT("{'parent': 'block/cube', 'textures': {'all': '%s'}}", ids[i]));
        assert_stone_is_built_in(&rig, "resources-incomplete");
        assert_false(resources_texture(rig.resources, PRINT("textures/%s.png", ids[i]), MAP_COLOR, &(Image){0}));
    }
    assert_int_equal(symlink(outside, scratch_path(&rig.scratch, "user/linked")), 0);
    const char *overlays[] = {"../private", outside, "linked"};
    for (size_t i = 0; i < COUNT_OF(overlays); i++) {
        scratch_write(&rig.scratch, "user/pack.mcmeta",
                      PRINT("{\"overlays\": {\"entries\": [{\"directory\": \"%s\", \"formats\": 34}]}}", overlays[i]));
        assert_stone_is_built_in(&rig, "resources-incomplete");
    }
    assert_int_equal(symlink(PRINT("%s/assets/minecraft/textures", outside),
                             scratch_path(&rig.scratch, "user/assets/minecraft/textures")),
                     0);
    assert_stone_is_built_in(&rig, "link-outside");
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(models_and_blockstates_past_their_limits_give_way),
        cmocka_unit_test(a_long_blockstate_is_not_searched_for_state_after_state),
        cmocka_unit_test(json_is_limited_by_the_file_and_in_all),
        cmocka_unit_test(long_lists_are_cut_short_with_a_warning),
        cmocka_unit_test(too_many_pixels_are_not_decoded),
        cmocka_unit_test(too_many_textures_are_refused),
        cmocka_unit_test(overlays_cannot_multiply_a_pack_without_end),
        cmocka_unit_test(a_pack_cannot_reach_outside_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
