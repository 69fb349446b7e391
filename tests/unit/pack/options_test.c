#include "base/os.h"
#include "pack/menu.h"
#include "support/planning.h"

static const char OPTIONS[] = "#define BLOOM // Glows\n"
                              "  // #define BLUR\n"
                              "#define UNTESTED\n"
                              "#define ONLY_DEFINED\n"
                              "#define QUALITY 2//Before [1 2 3] after\r\n"
                              "#define OFFSET -0.5 // [0.0]\n"
                              "#define MODE FAST // [FAST SLOW]\n"
                              "#define NO_LIST 3 // three\n"
                              "//#define COMMENTED 1 // [1 2]\n"
                              "#define SUM 1 + 2 // [1 2]\n"
                              "#define CLASH 1 // [1 2]\n"
                              "const float sunPathRotation = -40.0; // [-40.0 0.0]\n"
                              "const float notAnOption = 1.0; // [1.0 2.0]\n"
                              "#if defined ONLY_DEFINED\n#endif\n"
                              "#if 0\n#define CLASH 2 // [1 2]\n#endif\n";

static void write_pack(Planning *t, const char *properties) {
    planning_file(t, "lib/options.glsl", OPTIONS);
    planning_file(t, "shaders.properties", properties);
    planning_program(t, "composite",
                     "#include \"/lib/options.glsl\"\n#ifdef BLOOM\n/* DRAWBUFFERS:1 */\n#endif\n#ifndef "
                     "BLUR\n#else\n/* DRAWBUFFERS:2 */\n#endif",
                     "QUALITY");
}

static void set(Planning *t, const char *name, const char *value) {
    arrput(t->settings.options, ((Assignment){name, value}));
}

static OptionValues values_of(Planning *t) {
    OptionValues values;
    assert_true(pack_option_values(planning_open(t), &t->settings, &t->scratch.arena, t->diags, &values));
    return values;
}

static const char *value_of(Planning *t, const char *name) {
    OptionValues values = values_of(t);
    return values.values[pack_find_option(t->pack, str_from(name))->index];
}

PLANNING_TEST(options_are_found_by_the_rules_of_iris) {
    static const char *const EXPECTED[][2] = {{"BLOOM", "true"},  {"BLUR", "false"}, {"QUALITY", "2"},
                                              {"OFFSET", "-0.5"}, {"MODE", "FAST"},  {"sunPathRotation", "-40.0"}};
    write_pack(t, "");
    size_t count;
    const Option *options = pack_options(planning_open(t), &count);
    assert_int_equal(count, COUNT_OF(EXPECTED));
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(options[i].name, EXPECTED[i][0]);
        assert_string_equal(options[i].default_value, EXPECTED[i][1]);
    }
    assert_string_equal(options[2].comment, "Before after");
    assert_int_equal(options[2].places[0].line, 5);
    assert_int_equal(arrlen(options[3].values), 2);
    assert_string_equal(options[3].values[1], "-0.5");
}

PLANNING_TEST(a_setting_edits_the_defining_line) {
    write_pack(t, "");
    planning_plan(t);
    assert_int_equal(planning_pass(t, "composite")->program->draw_buffers[0], 1);
    set(t, "BLOOM", "false");
    set(t, "QUALITY", "1234");
    set(t, "sunPathRotation", "25.0");
    assert_near(planning_plan(t)->frame_rules.sun_path_rotation, 25, 0);
    const PlanProgram *program = planning_pass(t, "composite")->program;
    assert_int_equal(program->draw_buffers[0], 0);
    assert_true(str_find(program->code.shaders[SHADER_FRAGMENT].text, STR("1234")) >= 0);
    set(t, "BLUR", "true");
    planning_plan(t);
    assert_int_equal(planning_pass(t, "composite")->program->draw_buffers[0], 2);
}

PLANNING_TEST(bad_settings_are_refused_with_the_nearest_name) {
    static const char *const CASES[][4] = {{"BLOM", "true", "option-unknown", "'BLOOM'"},
                                           {"CLASH", "1", "option-unknown", "options.glsl:17"},
                                           {"BLOOM", "maybe", "option-invalid", "maybe"},
                                           {"QUALITY", "1\n#error", "option-invalid", "QUALITY"}};
    write_pack(t, "profile.HIGH = QUALITY=3");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        set(t, CASES[i][0], CASES[i][1]);
        assert_int_equal(planning_try(t), STATUS_BAD_INPUT);
        assert_non_null(strstr(assert_reported(t->diags, CASES[i][2])->message, CASES[i][3]));
        array_clear(t->settings.options);
    }
    t->settings.profile = "high";
    assert_int_equal(planning_try(t), STATUS_BAD_INPUT);
    assert_non_null(strstr(assert_reported(t->diags, "profile-unknown")->message, "'HIGH'"));
}

PLANNING_TEST(settings_beat_the_profile_which_beats_the_file) {
    write_pack(t, "profile.LOW = QUALITY:1 !BLOOM\nprofile.LOWER = profile.LOW MODE=SLOW !program.composite\nprofile.A "
                  "= profile.A BLUR");
    assert_null(values_of(t).profile);
    assert_reported(t->diags, "profile-invalid");
    scratch_write(&t->scratch, "pack.txt", "\xef\xbb\xbf#saved\r\nQUALITY = 3 \r\nOFFSET=0.0\r\nGONE=1\r\n");
    assert_string_equal(value_of(t, "QUALITY"), "3");
    t->settings.profile = "LOW";
    assert_string_equal(value_of(t, "QUALITY"), "1");
    assert_string_equal(value_of(t, "OFFSET"), "0.0");
    t->settings.profile = NULL;
    set(t, "QUALITY", "1");
    set(t, "BLOOM", "false");
    assert_string_equal(values_of(t).profile->name, "LOW");
    set(t, "MODE", "SLOW");
    assert_string_equal(values_of(t).profile->name, "LOWER");
    assert_int_equal(planning_try(t), STATUS_OK);
    assert_null(planning_pass(t, "composite"));
}

PLANNING_TEST(a_profile_can_enable_a_program_again) {
    write_pack(t, "profile.LOW = QUALITY=1 !program.composite\nprofile.HIGH = profile.LOW QUALITY=3 program.composite");
    t->settings.profile = "HIGH";
    planning_plan(t);
    assert_non_null(planning_pass(t, "composite"));
}

PLANNING_TEST(saving_keeps_what_it_does_not_understand) {
    write_pack(t, "");
    scratch_write(&t->scratch, "pack.txt", "# mine\nQUALITY=3\nGONE=1\nBLUR=true\n");
    set(t, "QUALITY", "2");
    set(t, "BLOOM", "false");
    OptionValues values = values_of(t);
    assert_false(pack_is_stale(t->pack));
    assert_true(pack_save_settings(t->pack, &values, t->diags));
    assert_true(pack_is_stale(t->pack));
    Text saved = {0};
    assert_true(os_read_file(pack_settings_path(t->pack), &saved, t->diags));
    assert_str(text_str(&saved), "# mine\nGONE=1\nBLOOM=false\nBLUR=true\n");
    text_free(&saved);
}

PLANNING_TEST(the_menu_follows_the_screens_and_the_language) {
    write_pack(
        t, "screen = <profile> [MORE] \\\n#ifdef BLOOM\n BLOOM \\\n#endif\n BLOMM\nscreen.MORE = QUALITY <empty> *\n"
           "screen.MORE.columns = 1\nsliders = QUALITY\nprofile.LOW = QUALITY=1");
    planning_file(t, "lang/en_US.lang",
                  "\xef\xbb\xbfoption.BLOOM=§eBloom§r\nscreen.MORE=More\nvalue.QUALITY.1=Low\nsuffix.QUALITY=x");
    planning_file(t, "lang/fr_FR.lang", "screen.MORE=Plus");
    Menu *menu = menu_create(planning_open(t), "fr_fr", t->diags);
    assert_reported(t->diags, "menu-entry-unknown");
    const MenuEntry *entries = menu_main_screen(menu)->entries;
    assert_int_equal(arrlen(entries), 4);
    assert_int_equal(entries[0].kind, MENU_PROFILE);
    assert_string_equal(menu_option_words(menu, entries[2].option).label, "Bloom");
    assert_string_equal(menu_option_words(menu, entries[2].option).comment, "Glows");
    const MenuScreen *more = entries[1].screen;
    assert_string_equal(menu_screen_words(menu, more).label, "Plus");
    assert_int_equal(more->columns, 1);
    assert_int_equal(arrlen(more->entries), 6);
    assert_true(more->entries[0].slider && !more->entries[3].slider);
    Text label = {0};
    menu_value_label(menu, more->entries[0].option, "1", &label);
    assert_str(text_str(&label), "Lowx");
    text_free(&label);
    menu_destroy(menu);
}

PLANNING_TEST(programs_are_enabled_by_switches) {
    static const struct {
        const char *test;
        bool enabled;
    } CASES[] = {{"BLOOM", true},
                 {"BLUR", false},
                 {"!BLUR && (BLUR || BLOOM)", true},
                 {"BLOOM || BLUR && BLUR", true},
                 {"NO_SUCH", true},
                 {"BLUR && IS_IRIS", false},
                 {"false", false}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_pack(t, arena_printf(&t->scratch.arena, "program.composite.enabled = %s", CASES[i].test));
        planning_plan(t);
        assert_int_equal(planning_pass(t, "composite") != NULL, CASES[i].enabled);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_are_found_by_the_rules_of_iris),
        cmocka_unit_test(a_setting_edits_the_defining_line),
        cmocka_unit_test(bad_settings_are_refused_with_the_nearest_name),
        cmocka_unit_test(settings_beat_the_profile_which_beats_the_file),
        cmocka_unit_test(a_profile_can_enable_a_program_again),
        cmocka_unit_test(saving_keeps_what_it_does_not_understand),
        cmocka_unit_test(the_menu_follows_the_screens_and_the_language),
        cmocka_unit_test(programs_are_enabled_by_switches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
