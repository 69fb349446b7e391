#include "regress/compare.h"
#include "support/test.h"

#include <math.h>

enum { WIDTH = 640, HEIGHT = 360 };

// Noise between two levels.
static Image noise(int lowest, int highest) {
    Image image = image_create(WIDTH, HEIGHT);
    uint64_t seed = 3;
    for (int i = 0; i < 4 * WIDTH * HEIGHT; i++)
        image.pixels[i] = i % 4 == 3 ? 255 : lowest + test_random(&seed, highest - lowest + 1);
    return image;
}

static Comparison compare_and_free(Image expected, Image actual, Limits limits) {
    Comparison comparison = compare_images(&expected, &actual, &limits);
    image_free(&expected);
    image_free(&actual);
    return comparison;
}

TEST(a_faint_8x8_defect_is_caught_and_placed_wherever_it_is) {
    static const int CORNERS[][2] = {{0, 0}, {13, 29}, {WIDTH - 8, HEIGHT - 8}};
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        Image actual = noise(50, 200);
        for (int at = 0; at < 64; at++)
            image_at(&actual, CORNERS[i][0] + at % 8, CORNERS[i][1] + at / 8)[1] += 5;
        Comparison comparison = compare_and_free(noise(50, 200), actual, limits_default());
        assert_false(comparison_holds(&comparison));
        assert_near(comparison.measures[MEASURE_PIXELS].value, 64, 0);
        assert_near(comparison.measures[MEASURE_WINDOW].value, 64, 0);
        assert_memory_equal(comparison.window_at, CORNERS[i], sizeof CORNERS[i]);
    }
}

TEST(five_percent_of_brightness_is_caught_even_at_night) {
    static const int LEVELS[][2] = {{5, 30}, {50, 200}};
    for (size_t i = 0; i < 2 * COUNT_OF(LEVELS); i++) {
        Image actual = noise(LEVELS[i / 2][0], LEVELS[i / 2][1]);
        for (int at = 0; at < 4 * WIDTH * HEIGHT; at++)
            actual.pixels[at] = at % 4 == 3 ? 255 : (uint8_t)lround(actual.pixels[at] * (i % 2 ? 1.05 : 0.95));
        Comparison comparison = compare_and_free(noise(LEVELS[i / 2][0], LEVELS[i / 2][1]), actual, limits_default());
        assert_false(comparison_holds(&comparison));
        assert_near(comparison.measures[MEASURE_BRIGHTNESS].value, 5, 1);
    }
}

static Image speckled(int spacing) {
    Image image = noise(50, 200);
    for (int at = 0; at < WIDTH * HEIGHT; at++)
        image.pixels[4 * at] += at % spacing == 0 ? 40 : at % 3 - 1;
    return image;
}

TEST(rounding_and_scattered_pixels_pass_within_the_budget) {
    Comparison comparison = compare_and_free(noise(50, 200), speckled(997), limits_default());
    assert_true(comparison_holds(&comparison));
    assert_near(comparison.measures[MEASURE_PIXELS].value, 232, 0);
    comparison = compare_and_free(noise(50, 200), speckled(211), limits_default());
    assert_false(comparison_holds(&comparison));
    Limits limits = limits_default();
    assert_null(limits_set(&limits, "max-pixels", "232"));
    comparison = compare_and_free(noise(50, 200), speckled(997), limits);
    assert_true(comparison_holds(&comparison));
    assert_null(limits_set(&limits, "max-pixels", "0.1 %"));
    comparison = compare_and_free(noise(50, 200), speckled(997), limits);
    assert_false(comparison_holds(&comparison));
}

TEST(two_sizes_never_hold) {
    Limits anything = {.tolerance = 255, .pixels = 1e9, .window = 64, .brightness = 1e9};
    Comparison comparison = compare_and_free(image_create(2, 3), image_create(3, 2), anything);
    assert_false(comparison_holds(&comparison));
}

TEST(limits_are_checked) {
    static const char *const BAD[][2] = {{"tolerance", "256"},  {"tolerance", "0.2"}, {"max-pixels", "0.01"},
                                         {"max-pixels", "-1"},  {"max-window", "65"}, {"max-brightness", "nan"},
                                         {"max-brightness", ""}};
    for (size_t i = 0; i < COUNT_OF(BAD); i++)
        assert_non_null(limits_set(&(Limits){0}, BAD[i][0], BAD[i][1]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_faint_8x8_defect_is_caught_and_placed_wherever_it_is),
        cmocka_unit_test(five_percent_of_brightness_is_caught_even_at_night),
        cmocka_unit_test(rounding_and_scattered_pixels_pass_within_the_budget),
        cmocka_unit_test(two_sizes_never_hold),
        cmocka_unit_test(limits_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
