// Reading settings, presetting them from scenes, and writing them back.
#include "support/program.h"

#include "base/array.h"
#include "base/properties.h"
#include "scene/settings.h"

static Settings parse(const char *const *pairs, const char *folder) {
    Settings settings = settings_default();
    Diags *diags = diags_create();
    for (; *pairs; pairs += 2)
        settings_set(&settings, pairs[0], pairs[1], (SettingOrigin){.folder = folder}, diags);
    assert_clean(diags);
    diags_destroy(diags);
    return settings;
}

static void assert_flags(const Settings *settings, const char *expected) {
    Text text = {0};
    settings_write_flags(settings, &text);
    assert_str(text_str(&text), expected);
    text_free(&text);
}

TEST(values_reach_their_fields) {
    Settings settings = parse(WORDS("pos", " -1.5, 64 ,3 ", "look", "-90,12.5", "size", "640x360", "seed",
                                    "-9007199254740993", "weather", "Thunder", "dimension", "end", "relight", ""),
                              NULL);
    assert_true(settings.has_position && settings.has_look && settings.has_seed && settings.relight);
    assert_true(settings.pose.eye.x == -1.5 && settings.pose.eye.y == 64 && settings.pose.eye.z == 3);
    assert_true(settings.pose.yaw == -90 && settings.pose.pitch == 12.5);
    assert_true(settings.width == 640 && settings.height == 360 && settings.seed == -9007199254740993);
    assert_true(settings.weather == WEATHER_THUNDER && settings.dimension == DIMENSION_END);
    settings_free(&settings);
}

TEST(one_line_may_set_several_options) {
    Settings settings = parse(WORDS("set", "A = 1 B=-0.5,C=false", "set", "A=2"), NULL);
    assert_flags(&settings, " --set B=-0.5 --set C=false --set A=2");
    settings_free(&settings);
}

TEST(bad_values_are_refused_and_change_nothing) {
    static const char *const cases[][2] = {
        {"pos", "1,2"},   {"pos", "1,2,3,4"}, {"pos", "1,2,nan"},  {"pos", "1e9,0,0"},  {"look", "0,91"},
        {"size", "0x10"}, {"size", "100"},    {"size", "10x1.5"},  {"fov", "180"},      {"time", "-1"},
        {"frames", "0"},  {"distance", "65"}, {"weather", "snow"}, {"set", "A"},        {"set", "A=1 B="},
        {"set", "=1"},    {"pack", " "},      {"define", "A B"},   {"undefine", "A=1"}, {"relight", "maybe"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = settings_default();
        Diags *diags = diags_create();
        assert_false(settings_set(&settings, cases[i][0], cases[i][1], (SettingOrigin){.place = {"suite", 7}}, diags));
        assert_int_equal(assert_reported(diags, "setting-invalid")->place.line, 7);
        assert_int_equal(settings.given, 0);
        assert_flags(&settings, "");
        assert_false(settings_set(&settings, "colour", "red", (SettingOrigin){0}, diags));
        assert_reported(diags, "setting-unknown");
        settings_free(&settings);
        diags_destroy(diags);
    }
}

TEST(a_scene_presets_only_what_was_not_given) {
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    scratch_write(&scratch, "assets/demo/scenes.properties",
                  "\xef\xbb\xbfnight.time = 18000\r\nday.fov = 50\r\nnight.pos = 1, 2, 3\r\nnight.set = A=1");
    Settings settings = parse(WORDS("scene", "night", "time", "100"), NULL);
    assert_true(settings_apply_scene(&settings, scratch.folder, diags));
    assert_true(settings_apply_scene(&settings, scratch.folder, diags));
    assert_flags(&settings, " --set A=1 --pos 1,2,3 --time 100");

    const char **names = settings_scene_names(scratch.folder, &scratch.arena, diags);
    assert_int_equal(arrlen(names), 2);
    assert_string_equal(names[1], "day");
    settings.scene = "nite";
    assert_false(settings_apply_scene(&settings, scratch.folder, diags));
    assert_reported(diags, "scene-unknown");
    arrfree(names);
    settings_free(&settings);
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

TEST(resetting_restores_the_default) {
    const char *const *pairs = WORDS("pack", "x", "set", "A=1", "resources", "r", "pos", "1,2,3", "size", "8x8",
                                     "weather", "rain", "relight", "true");
    Settings settings = parse(pairs, NULL);
    for (; *pairs; pairs += 2) {
        assert_true(settings_is_given(&settings, *pairs));
        settings_reset(&settings, *pairs);
    }
    assert_int_equal(settings.given, 0);
    assert_flags(&settings, "");
    settings_free(&settings);
}

TEST(a_shell_reads_the_flags_back_as_text) {
    Settings settings = parse(WORDS("world", "it's $HOME; `a` \"b\"\n*"), NULL);
    Text command = {0};
    text_append(&command, STR("printf '[%s]'"));
    settings_write_flags(&settings, &command);
    ProgramResult result = program_run(&(ProgramParams){.program = "sh", .arguments = WORDS("-c", command.ptr)});
    assert_str(text_str(&result.out), "[--world][it's $HOME; `a` \"b\"\n*]");
    program_result_free(&result);
    text_free(&command);
    settings_free(&settings);
}

TEST(a_suite_names_paths_from_its_own_folder) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "my pack/shaders/final.fsh", "");
    scratch_write(&scratch, "my pack 2/house.schem", "");
    const char *folder = scratch_path(&scratch, "my pack");
    Settings settings = parse(WORDS("pack", ".", "world", "..\\my pack 2\\house.schem"), folder);
    Text text = {0};
    settings_write_suite(&settings, "shot.a.", folder, &text);
    Property *properties = properties_parse(&scratch.arena, text_str(&text));
    assert_string_equal(properties_get(properties, "shot.a.pack"), ".");
    assert_string_equal(properties_get(properties, "shot.a.world"), "../my pack 2/house.schem");
    assert_string_equal(properties_get(properties, "shot.a.time"), "6000");
    settings_free(&settings);

    settings = parse(WORDS("pack", "classic"), folder);
    assert_string_equal(settings.pack, "classic");
    settings_free(&settings);
    arrfree(properties);
    text_free(&text);
    scratch_destroy(&scratch);
}

// Random text for random keys: whatever is accepted is written as a suite that reads back the same.
TEST(accepted_settings_survive_a_round_trip) {
    static const char *const pieces[] = {"1", "23", "-", ".", "7", ",", ",", "x", "=", " ", "A", "rain", "e2", "\\"};
    uint64_t seed = 7;
    Diags *diags = diags_create();
    for (int round = 0; round < 200; round++) {
        Settings settings = settings_default(), read = settings_default();
        for (int attempt = 0; attempt < 200; attempt++) {
            const SettingInfo *info = settings_info(test_random(&seed, 32));
            const char *value = "";
            for (uint32_t count = test_random(&seed, 6); count > 0; count--)
                value = arena_printf(&settings.arena, "%s%s", value, pieces[test_random(&seed, COUNT_OF(pieces))]);
            if (info && value[0] != '.')
                settings_set(&settings, info->key, value, (SettingOrigin){0}, diags);
        }
        diags_clear(diags);
        Text suite = {0}, flags = {0};
        settings_write_suite(&settings, "", ".", &suite);
        Property *properties = properties_parse(&read.arena, text_str(&suite));
        array_each (property, properties)
            settings_set(&read, property->key, property->value, (SettingOrigin){0}, diags);
        assert_clean(diags);
        assert_memory_equal(&read.pose, &settings.pose, sizeof read.pose);
        settings_write_flags(&settings, &flags);
        assert_flags(&read, flags.ptr);
        arrfree(properties);
        text_free(&suite);
        text_free(&flags);
        settings_free(&settings);
        settings_free(&read);
    }
    diags_destroy(diags);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_reach_their_fields),
        cmocka_unit_test(one_line_may_set_several_options),
        cmocka_unit_test(bad_values_are_refused_and_change_nothing),
        cmocka_unit_test(a_scene_presets_only_what_was_not_given),
        cmocka_unit_test(resetting_restores_the_default),
        cmocka_unit_test(a_shell_reads_the_flags_back_as_text),
        cmocka_unit_test(a_suite_names_paths_from_its_own_folder),
        cmocka_unit_test(accepted_settings_survive_a_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
