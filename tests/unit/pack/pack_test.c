// Opening packs: our own, other people's, and the fixtures of Iris's loader.
#include "base/os.h"
#include "pack/ids.h"
#include "pack/menu.h"
#include "resources/resources.h"
#include "support/planning.h"

#define FINAL "#version 120\nvoid main() { gl_FragColor = vec4(1.0); }"

PLANNING_TEST(a_zip_may_wrap_the_pack_in_a_folder) {
    t->settings.pack =
        scratch_zip(&t->scratch, "wrapped.zip", (const char *[]){"repo-main/shaders/final.fsh", FINAL, NULL});
    planning_plan(t);
    assert_false(planning_pass(t, "final")->program->plain);
    assert_true(str_ends(str_from(pack_settings_path(t->pack)), "/wrapped.zip.txt"));
}

PLANNING_TEST(the_shaders_folder_stands_for_its_pack) {
    planning_file(t, "final.fsh", FINAL);
    t->settings.pack = scratch_path(&t->scratch, "pack/shaders/");
    planning_plan(t);
    assert_true(str_ends(str_from(pack_settings_path(t->pack)), "/pack.txt"));
}

PLANNING_TEST(what_is_not_a_pack_is_refused) {
    assert_null(planning_open(t));
    assert_reported(t->diags, "pack-missing");
    scratch_write(&t->scratch, "pack/readme.txt", "");
    assert_null(planning_open(t));
    assert_reported(t->diags, "pack-invalid");
    t->settings.pack = scratch_write(&t->scratch, "damaged.zip", "PK not a zip");
    assert_null(planning_open(t));
    assert_reported(t->diags, "zip-damaged");
}

PLANNING_TEST(an_include_in_the_wrong_case_loads_with_a_warning) {
    planning_file(t, "lib/Fog.glsl", "#define FOG 1 // [1 2]");
    planning_program(t, "final", "#include \"lib/fog.glsl\"", "FOG");
    assert_int_equal(planning_try(t), STATUS_OK);
    assert_int_equal(assert_reported(t->diags, "include-case")->place.line, 2);
    assert_non_null(pack_find_option(t->pack, STR("FOG")));
}

PLANNING_TEST(an_edited_or_added_file_makes_the_pack_stale) {
    planning_file(t, "final.fsh", FINAL);
    assert_false(pack_is_stale(planning_open(t)));
    planning_file(t, ".final.fsh.swp", "");
    assert_false(pack_is_stale(t->pack));
    planning_file(t, "lib/new.glsl", "");
    assert_true(pack_is_stale(t->pack));
    planning_open(t);
    planning_file(t, "final.fsh", FINAL "\n");
    assert_true(pack_is_stale(t->pack));
}

PLANNING_TEST(the_built_in_packs_plan_on_opengl_3_3) {
    t->caps.gl_version = t->caps.glsl_version = 330;
    t->settings.pack = "classic";
    assert_true(planning_plan(t)->shadow.enabled);
    t->settings.pack = "none";
    assert_false(planning_plan(t)->shadow.enabled);
    assert_true(planning_pass(t, "final")->program->plain);
}

EXTERNAL_PLANNING_TEST(public_packs_plan_in_every_dimension, "VOXSHADE_TEST_PACKS") {
    const char *folder = external_path(&t->scratch.arena, "VOXSHADE_TEST_PACKS", ".");
    const char **names = os_list_folder(&t->scratch.arena, folder);
    t->caps.max_shared_memory = 48 << 10;
    array_each (name, names) {
        t->settings.pack = arena_printf(&t->scratch.arena, "%s/%s", folder, *name);
        for (t->settings.dimension = 0; t->settings.dimension < DIMENSION_COUNT; t->settings.dimension++)
            if (planning_try(t) != STATUS_OK)
                fail_msg("%s: %s", *name, diags_first_error(t->diags)->message);
    }
    arrfree(names);
}

static const Plan *plan_iris_fixture(Planning *t, const char *name) {
    const char *path = arena_printf(&t->scratch.arena, "common/src/disabledTest/resources/shaderpacks/%s", name);
    t->settings.pack = external_path(&t->scratch.arena, "VOXSHADE_TEST_IRIS", path);
    assert_int_equal(planning_try(t), STATUS_OK);
    return t->plan;
}

EXTERNAL_PLANNING_TEST(the_loader_fixtures_of_iris_load_as_they_do_there, "VOXSHADE_TEST_IRIS") {
    assert_near(plan_iris_fixture(t, "ambient_occlusion_out_of_bounds")->switches.ambient_occlusion, 1, 0);
    assert_near(plan_iris_fixture(t, "directives")->switches.ambient_occlusion, 1, 0);
    plan_iris_fixture(t, "lightmap_custom_texture");
    assert_null(diags_find(t->diags, "texture-missing"));

    const IdMaps *ids = plan_iris_fixture(t, "id_maps")->ids;
    Blocks *blocks = blocks_load(VOXSHADE_SOURCE_DIR, t->diags);
    assert_int_equal(ids_block(ids, blocks, blocks_parse(blocks, STR("blue_stained_glass"))), 37);
    assert_int_equal(ids_block_layer(ids, blocks, blocks_parse(blocks, STR("oak_leaves"))), LAYER_SOLID);
    assert_int_equal(ids_block_layer(ids, blocks, blocks_parse(blocks, STR("terrestria:hemlock_leaves"))),
                     LAYER_CUTOUT);
    blocks_destroy(blocks);

    plan_iris_fixture(t, "language_maps");
    Menu *menu = menu_create(t->pack, "fr_fr", t->diags);
    assert_string_equal(menu_screen_words(menu, &(MenuScreen){.name = "TEST"}).label, "Écran de test");
    assert_string_equal(menu_option_words(menu, &(Option){.name = "TEST_OPTION"}).label, "Test option");
    menu_destroy(menu);

    arrput(t->settings.options, ((Assignment){"ambientOcclusionLevel", "0.0"}));
    assert_near(plan_iris_fixture(t, "options")->switches.ambient_occlusion, 0, 0);
    assert_true(pack_find_option(t->pack, STR("SHADOWS")) && pack_find_option(t->pack, STR("GODRAYS")));
    assert_true(!pack_find_option(t->pack, STR("VSH")) && !pack_find_option(t->pack, STR("FSH")));
}

PLANNING_TEST(an_include_that_climbs_too_far_stops_at_the_shaders_folder) {
    scratch_write(&t->scratch, "lib/fog.glsl", "#error outside the pack");
    planning_file(t, "lib/fog.glsl", "#define FOG 1");
    planning_program(t, "final", "#include \"../lib/fog.glsl\"\n#include \"/../../lib/fog.glsl\"", "FOG");
    planning_plan(t);
}

PLANNING_TEST(properties_past_the_size_limit_are_refused_rather_than_left_out) {
    planning_file(t, "final.fsh", FINAL);
    planning_file(t, "block.properties", arena_printf(&t->scratch.arena, "%*s", (16 << 20) + 1, "block.1=stone"));
    assert_null(planning_open(t));
    assert_reported(t->diags, "file-too-large");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zip_may_wrap_the_pack_in_a_folder),
        cmocka_unit_test(the_shaders_folder_stands_for_its_pack),
        cmocka_unit_test(what_is_not_a_pack_is_refused),
        cmocka_unit_test(an_include_in_the_wrong_case_loads_with_a_warning),
        cmocka_unit_test(an_edited_or_added_file_makes_the_pack_stale),
        cmocka_unit_test(the_built_in_packs_plan_on_opengl_3_3),
        cmocka_unit_test(public_packs_plan_in_every_dimension),
        cmocka_unit_test(the_loader_fixtures_of_iris_load_as_they_do_there),
        cmocka_unit_test(an_include_that_climbs_too_far_stops_at_the_shaders_folder),
        cmocka_unit_test(properties_past_the_size_limit_are_refused_rather_than_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
