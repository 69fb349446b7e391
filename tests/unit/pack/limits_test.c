// Packs that pass a limit, or come near many at once.
#include "support/planning.h"

#include "pack/menu.h"
#include "pack/survey.h"

// `before`, a number and `after`, for each number below `count`.
static const char *numbered(Planning *t, int count, const char *before, const char *after) {
    Text text = {0};
    for (int i = 0; i < count; i++)
        text_printf(&text, "%s%d%s", before, i, after);
    const char *copy = str_copy(&t->scratch.arena, text_str(&text));
    text_free(&text);
    return copy;
}

static const char *repeated(Planning *t, char character, size_t count) {
    return memset(ARENA_ARRAY(&t->scratch.arena, char, count + 1), character, count);
}

// Macros that take about 8 million steps to expand LARGE into 8192 long names.
static const char *doubling_macros(Planning *t) {
    const char *text = arena_printf(&t->scratch.arena, "#define M0 %s;\n#define LARGE M13\n", repeated(t, 'x', 8000));
    for (int i = 1; i <= 13; i++)
        text = arena_printf(&t->scratch.arena, "%s#define M%d M%d M%d\n", text, i, i - 1, i - 1);
    return text;
}

PLANNING_TEST(programs_within_their_own_limits_cannot_add_up) {
    planning_file(t, "lib.glsl", doubling_macros(t));
    for (int i = 1; i <= 12; i++) {
        planning_program(t, arena_printf(&t->scratch.arena, "composite%d", i),
                         "#include \"lib.glsl\"\nvoid unused() { LARGE }", "1");
        if (i == 4)
            planning_plan(t);
    }
    assert_int_equal(planning_try(t), STATUS_PACK_FAULT);
    assert_null(assert_reported(t->diags, "expansion-too-large")->place.file);

    Survey *survey = pack_survey(t->pack, &(SurveyParams){.plan = {&t->caps, .settings = &t->settings}}, t->diags);
    assert_int_equal(survey->status, STATUS_PACK_FAULT);
    assert_null(survey->programs);
    survey_destroy(survey);

    planning_program(t, "composite1", "#include \"composite1.fsh\"", "1");
    assert_int_equal(planning_try(t), STATUS_PACK_FAULT);
    assert_reported(t->diags, "include-too-deep");
}

PLANNING_TEST(properties_that_expand_too_far_are_refused) {
    planning_program(t, "final", "", "1");
    planning_file(t, "block.properties",
                  arena_printf(&t->scratch.arena, "%sblock.1 = LARGE LARGE LARGE LARGE LARGE", doubling_macros(t)));
    assert_int_equal(planning_try(t), STATUS_PACK_FAULT);
    assert_int_equal(assert_reported(t->diags, "expansion-too-large")->severity, SEVERITY_ERROR);
}

PLANNING_TEST(properties_with_too_many_lines_are_refused) {
    planning_file(t, "shaders.properties", repeated(t, '\n', 500001));
    assert_null(planning_open(t));
    assert_reported(t->diags, "file-too-large");
}

PLANNING_TEST(tokens_are_limited_in_a_file_and_in_all) {
    const char *dense = repeated(t, ';', (4 << 20) + 1);
    planning_file(t, "final.fsh", dense);
    assert_int_equal(planning_try(t), STATUS_PACK_FAULT);
    assert_reported(t->diags, "source-too-large");
    planning_file(t, "composite.fsh", dense);
    planning_file(t, "deferred.fsh", dense);
    assert_null(planning_open(t));
    assert_reported(t->diags, "file-too-large");
}

PLANNING_TEST(options_folders_and_extensions_are_limited) {
    planning_program(t, "final", numbered(t, 257, "#extension GL_", " : enable\n"), "1");
    assert_int_equal(planning_try(t), STATUS_PACK_FAULT);
    assert_reported(t->diags, "source-too-large");

    planning_program(t, "final", numbered(t, 50001, "#define A", " 1 // [1]\n"), "1");
    assert_null(planning_open(t));
    assert_reported(t->diags, "pack-too-large");

    planning_program(t, "final", "", "1");
    for (int i = 0; i < 257; i++)
        planning_file(t, arena_printf(&t->scratch.arena, "world%d/final.fsh", i), "");
    assert_null(planning_open(t));
    assert_reported(t->diags, "pack-too-large");
}

PLANNING_TEST(a_profile_names_only_so_many_others_and_programs) {
    planning_program(t, "final", "", "1");
    planning_file(t, "shaders.properties",
                  arena_printf(&t->scratch.arena, "profile.A = %s\nprofile.B = %s\n%s",
                               numbered(t, 2000, "!program.p", " "), numbered(t, 17, "profile.P", " "),
                               numbered(t, 17, "profile.P", " =\n")));
    assert_non_null(planning_open(t));
    assert_int_equal(diags_count(t->diags), 2);
    assert_string_equal(diags_at(t->diags, 0)->id, "profile-invalid");
    assert_string_equal(diags_at(t->diags, 1)->id, "profile-invalid");
}

// Each would be compared with every known name.
PLANNING_TEST(only_the_first_unknown_names_are_reported) {
    planning_program(t, "final", "", "1");
    const char *texts[] = {numbered(t, 300, "key", " = 1\n"), numbered(t, 300, "uniform.float.u", " = nothing\n"),
                           numbered(t, 300, "screen.S", " = NOTHING\n"),
                           arena_printf(&t->scratch.arena, "profile.A = %s", numbered(t, 300, "O", " "))};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        planning_file(t, "shaders.properties", texts[i]);
        assert_int_equal(planning_try(t), STATUS_OK);
        menu_destroy(menu_create(t->pack, "en_us", t->diags));
        assert_int_equal(diags_count(t->diags), 100);
    }
}

PLANNING_TEST(a_long_run_of_case_labels_is_no_long_expression) {
    planning_program(t, "final",
                     arena_printf(&t->scratch.arena, "int f(int i) { switch (i) { %s return 1; } return 0; }",
                                  numbered(t, 5000, "case ", ": ")),
                     "f(1)");
    planning_plan(t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(programs_within_their_own_limits_cannot_add_up),
        cmocka_unit_test(properties_that_expand_too_far_are_refused),
        cmocka_unit_test(properties_with_too_many_lines_are_refused),
        cmocka_unit_test(tokens_are_limited_in_a_file_and_in_all),
        cmocka_unit_test(options_folders_and_extensions_are_limited),
        cmocka_unit_test(a_profile_names_only_so_many_others_and_programs),
        cmocka_unit_test(only_the_first_unknown_names_are_reported),
        cmocka_unit_test(a_long_run_of_case_labels_is_no_long_expression),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
