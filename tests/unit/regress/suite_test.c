#include "base/array.h"
#include "regress/suite.h"
#include "support/test.h"

static Suite *load(Scratch *scratch, const char *text, Diags *diags) {
    diags_clear(diags);
    scratch_write(scratch, SUITE_FILE_NAME, text);
    return suite_load(scratch->folder, diags);
}

TEST(bare_keys_are_defaults_wherever_they_stand) {
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    Suite *suite =
        load(&scratch,
             "\xef\xbb\xbfset = A=1\r\nshot.v1.2.size = 8x4 \r\nshot.v1.2.set = B=2\r\nshot.v1.2.tolerance = 0\r\n"
             "shot.b.check-nan = false\r\nsize = 16x9\r\nworld = saves/a\r\ntolerance = 9",
             diags);
    assert_clean(diags);
    const Shot *first = &suite->shots[0], *second = &suite->shots[1];
    assert_string_equal(first->name, "v1.2");
    assert_true(first->settings.width == 8 && first->limits.tolerance == 0 && arrlen(first->settings.options) == 2 &&
                first->check_nan);
    assert_true(second->settings.width == 16 && second->limits.tolerance == 9 &&
                arrlen(second->settings.options) == 1 && !second->check_nan);
    assert_string_equal(second->settings.world, scratch_path(&scratch, "saves/a"));
    suite_destroy(suite);
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

TEST(a_fault_is_reported_at_its_line) {
    static const char *const CASES[][2] = {{"shot.b.sceen = night", "setting-unknown"},
                                           {"tolerence = 1", "setting-unknown"},
                                           {"shots.b.time = 1", "setting-unknown"},
                                           {"shot.b.time = noon", "setting-invalid"},
                                           {"max-window = all", "setting-invalid"},
                                           {"shot.b = 1", "shot-name"},
                                           {"shot.../b.time = 1", "shot-name"},
                                           {"shot.x/y.time = 1", "shot-name"},
                                           {"shot.A.time = 1", "shot-name"}};
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(load(&scratch, arena_printf(&scratch.arena, "shot.a.time = 1\n%s", CASES[i][0]), diags));
        assert_int_equal(assert_reported(diags, CASES[i][1])->place.line, 2);
    }
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

TEST(long_defaults_for_many_shots_are_refused) {
    Text text = {0};
    text_printf(&text, "profile = %0*d\n", 1 << 20, 0);
    for (int i = 0; i < 20; i++)
        text_printf(&text, "shot.s%d.time = 0\n", i);
    Diags *diags = diags_create();
    assert_null(suite_parse(SUITE_FILE_NAME, text_str(&text), diags));
    assert_reported(diags, "suite-too-large");
    diags_destroy(diags);
    text_free(&text);
}

TEST(shards_divide_what_the_globs_select) {
    static const struct {
        const char *globs[3];
        Shard shard;
        const char *names; // NULL for an error
    } CASES[] = {{{0}, {0}, "day night dusk dawn "}, {{"d*"}, {2, 2}, "dusk "},
                 {{"d?y", "*t"}, {0}, "day night "}, {{"day"}, {2, 2}, ""},
                 {{"day", "noon"}, {0}, NULL},       {{"*a*z"}, {0}, NULL}};
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    Suite *suite = load(&scratch, "shot.day.time=1\nshot.night.time=1\nshot.dusk.time=1\nshot.dawn.time=1", diags);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Shot **shots;
        const char *names = "";
        assert_int_equal(suite_select(suite, CASES[i].globs, CASES[i].shard, diags, &shots), CASES[i].names != NULL);
        array_each (shot, shots)
            names = arena_printf(&scratch.arena, "%s%s ", names, (*shot)->name);
        assert_string_equal(names, CASES[i].names ? CASES[i].names : "");
        arrfree(shots);
    }
    suite_destroy(suite);
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

TEST(any_text_gives_a_suite_or_an_error) {
    static const char *const PIECES[] = {"shot.", "a",  ".",  "time", "set", "tolerance", "=",
                                         "1",     "\n", "\\", "/",    " ",   "\xff",      "shot.a.time=1\n"};
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    uint64_t seed = 11;
    for (int round = 0; round < 300; round++) {
        const char *text = "";
        for (uint32_t n = test_random(&seed, 9); n > 0; n--)
            text = arena_printf(&scratch.arena, "%s%s", text, PIECES[test_random(&seed, COUNT_OF(PIECES))]);
        Suite *suite = load(&scratch, text, diags);
        assert_int_equal(suite == NULL, diags_first_error(diags) != NULL);
        suite_destroy(suite);
    }
    diags_destroy(diags);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bare_keys_are_defaults_wherever_they_stand),
        cmocka_unit_test(a_fault_is_reported_at_its_line),
        cmocka_unit_test(long_defaults_for_many_shots_are_refused),
        cmocka_unit_test(shards_divide_what_the_globs_select),
        cmocka_unit_test(any_text_gives_a_suite_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
