// The overlay's text, its scale, and how buffers are shown.
#include "support/test.h"

#include "viewer/buffer_view.h"
#include "viewer/ui/font.h"
#include "viewer/ui/ui.h"

#include <math.h>

static void assert_shown_as(Str text, Str plain) {
    for (Glyph glyph, expected; font_next(&plain, &expected);) {
        assert_true(font_next(&text, &glyph));
        assert_true(glyph.x == expected.x && glyph.y == expected.y);
    }
    assert_int_equal(font_width(text), 0);
}

TEST(colour_codes_and_foreign_characters_are_not_garbage) {
    assert_shown_as(STR("§6§lCafé§r – “Łódź” ⌚§"), STR("Cafe - \"Lodz\" "));
    assert_shown_as(STR("光\xff"), STR("□□"));
}

TEST(lines_break_between_words_and_lose_nothing) {
    Str rest = STR("one two three\nfour");
    assert_str(font_next_line(&rest, font_width(STR("one two th"))), "one two");
    assert_str(font_next_line(&rest, 999), "three");
    assert_str(font_next_line(&rest, 999), "four");

    uint64_t seed = 5;
    for (int round = 0; round < 2000; round++) {
        char bytes[40];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (char)(test_random(&seed, 4) ? test_random(&seed, 256) : ' ');
        int width = (int)test_random(&seed, 60);
        for (rest = (Str){bytes, sizeof bytes}; rest.len;) {
            size_t before = rest.len;
            assert_true(font_width(font_next_line(&rest, width)) <= fmax(width, 8));
            assert_true(rest.len < before);
        }
    }
}

TEST(the_scale_follows_the_screen) {
    assert_int_equal(ui_scale(1, 1, 1), 1);
    assert_int_equal(ui_scale(640, 360, 1), 1);
    assert_int_equal(ui_scale(1280, 720, 1), 2);
    assert_int_equal(ui_scale(2560, 1440, 2), 4);
    assert_int_equal(ui_scale(3840, 2160, 1), 4);
    assert_int_equal(ui_scale(1280, 720, 2), 3);
}

TEST(a_fitted_range_passes_over_nan_and_infinity) {
    float pixels[] = {2, 0, 0, 1, 4, 0, 0, 1, NAN, 0, 0, 1, -INFINITY, 0, 0, 1};
    FloatImage values = {4, 1, pixels};
    BufferView view = {.channels = CHANNELS_RED, .marks_faults = true};
    buffer_view_fit(&view, &values);
    assert_true(view.black == 2 && view.white == 4);
    BufferFaults faults;
    Image picture = buffer_view_paint(&view, &values, &faults);
    assert_memory_equal(picture.pixels,
                        ((uint8_t[]){0, 0, 0, 255, 255, 255, 255, 255, 255, 0, 255, 255, 0, 255, 255, 255}), 16);
    assert_true(faults.nan == 1 && faults.infinite == 1);
    image_free(&picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colour_codes_and_foreign_characters_are_not_garbage),
        cmocka_unit_test(lines_break_between_words_and_lose_nothing),
        cmocka_unit_test(the_scale_follows_the_screen),
        cmocka_unit_test(a_fitted_range_passes_over_nan_and_infinity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
