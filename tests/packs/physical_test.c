// The physical pack as a whole: its scenes, its sky light, its shadows and its options.
#include "support/program.h"
#include "support/studio.h"

#include <math.h>

static void choose_physical(Studio *studio) {
    studio_set(studio, "pack", "physical");
    studio_set(studio, "frames", "2");
}

static FloatImage read_buffer(Studio *studio, const char *name) {
    FloatImage image;
    assert_true(renderer_read_buffer(stage_parts(studio->stage)->renderer, name, &image));
    return image;
}

// Shooting fails on a NaN in any buffer.
static void assert_well_exposed(Studio *studio, const char *what) {
    studio_shoot(studio);
    FloatImage picture = read_buffer(studio, "final");
    double mean = 0;
    for (int i = 0; i < picture.width * picture.height; i++)
        for (int channel = 0; channel < 3; channel++)
            mean += picture.pixels[4 * i + channel] / (3.0 * picture.width * picture.height);
    float_image_free(&picture);
    if (!(mean > 0.06 && mean < 0.75))
        fail_msg("%s has a mean of %.3f", what, mean);
}

STUDIO_TEST(every_scene_is_well_exposed_and_free_of_nan) {
    static const char *const SCENES[] = {"village", "interior", "night",     "rain",   "sunset", "underwater",
                                         "lake",    "forest",   "materials", "nether", "cave",   "end"};
    for (size_t i = 0; i < COUNT_OF(SCENES); i++) {
        settings_free(&studio->settings);
        studio->settings = settings_default();
        choose_physical(studio);
        studio_set(studio, "scene", SCENES[i]);
        studio_set(studio, "size", "64x36");
        studio_set(studio, "distance", "3");
        studio_set(studio, "hand", "diamond_sword");
        assert_well_exposed(studio, SCENES[i]);
    }
}

// The odd size puts a pixel on the axis, and two of the hours put the sun on the horizon.
STUDIO_TEST(so_is_every_hour_looking_straight_up_or_down) {
    static const char *const HOURS[] = {"0", "6000", "12785", "13300", "18000", "23215"};
    choose_physical(studio);
    studio_world(studio, (Fill[]){{"sand", {0, 0, 0}, {15, 0, 15}}, {"water", {0, 1, 0}, {8, 1, 15}}, {0}});
    studio_set(studio, "size", "33x33");
    for (size_t i = 0; i < 2 * COUNT_OF(HOURS); i++) {
        studio_set(studio, "time", HOURS[i / 2]);
        studio_set(studio, "look", i % 2 ? "0,90" : "0,-90");
        assert_well_exposed(studio, HOURS[i / 2]);
    }
}

// The radiance of a white matte surface that faces along an axis, summed over every texel of the sky map.
// Three bands of harmonics keep only the first three terms of the clamped cosine's Legendre series.
static double integrate_sky(const FloatImage *sky, int axis, int sign, int channel) {
    double sum = 0;
    for (int y = 0; y < sky->height; y++) {
        double row = 1 - 2.0 * y / (sky->height - 1), up = row * fabs(row), level = sqrt(1 - up * up);
        double share = (y % (sky->height - 1) ? 1 : 0.5) * 4 * fabs(row) / (sky->height - 1) * 2 / (sky->width - 1);
        for (int x = 0; x < sky->width - 1; x++) {
            double compass = M_PI * (2.0 * x / (sky->width - 1) - 1);
            double direction[3] = {level * cos(compass), up, level * sin(compass)};
            double cosine = sign * direction[axis], lobe = 0.25 + 0.5 * cosine + 5 * (3 * cosine * cosine - 1) / 32;
            sum += float_image_at(sky, x, y)[channel] * lobe * share;
        }
    }
    return sum;
}

STUDIO_TEST(the_harmonics_and_the_roughest_level_match_the_sky_that_they_stand_for) {
    choose_physical(studio);
    studio_set(studio, "time", "9000");
    studio_shoot(studio);
    FloatImage sky = read_buffer(studio, "colortex6"), harmonics = read_buffer(studio, "colortex8");
    for (int channel = 0; channel < 3; channel++) {
        const float *c = harmonics.pixels + channel;
        for (int face = 0; face < 6; face++) {
            int axis = face / 2, sign = face % 2 ? 1 : -1;
            double band2 = c[4 * 7] * (axis == 1 ? 2.0 : -1.0) + c[4 * 8] * (1.0 - axis);
            double expected = integrate_sky(&sky, axis, sign, channel);
            assert_near(c[0] + (double)sign * c[4 * (1 + axis)] + band2, expected, 0.002 * expected);
        }
        // At a roughness of 1 the lobe is that of a matte surface. The top row looks straight up.
        double overhead = integrate_sky(&sky, 1, 1, channel);
        assert_near(studio_probe(studio, "colortex7", 0, 0).raw[channel], overhead, 0.15 * overhead);
    }
    float_image_free(&sky);
    float_image_free(&harmonics);
}

// At noon the light comes from 20 degrees south of overhead.
static vec4s sunlight_under(Studio *studio, const char *roof) {
    studio_world(studio, (Fill[]){{"stone", {0, 0, 0}, {15, 0, 15}}, {roof, {6, 7, 9}, {10, 7, 13}}, {0}});
    studio_shoot(studio);
    return studio_center(studio, "colortex3");
}

STUDIO_TEST(stone_blocks_the_sun_and_stained_glass_tints_it) {
    const double open = 1 / 2.5;
    choose_physical(studio);
    assert_vec4(sunlight_under(studio, "air"), open, open, open, 1, 0.01);
    assert_vec4(sunlight_under(studio, "stone"), 0, 0, 0, 1, 0.01);
    vec4s red = sunlight_under(studio, "red_stained_glass");
    assert_true(red.x > 0.3 * open && red.x > 2 * red.y && red.x > 2 * red.z);
}

static double iron_floor_at(Studio *studio, const char *time) {
    studio_set(studio, "time", time);
    studio_shoot(studio);
    return studio_center(studio, "colortex9").z;
}

STUDIO_TEST(metal_mirrors_the_sky_in_the_open_but_not_in_a_cave) {
    choose_physical(studio);
    studio_world(studio, (Fill[]){{"iron_block", {0, 0, 0}, {15, 0, 15}}, {0}});
    assert_true(iron_floor_at(studio, "1000") > 5 * iron_floor_at(studio, "14500"));

    studio_world(studio, (Fill[]){{"iron_block", {0, 0, 0}, {15, 6, 15}}, {"air", {1, 1, 1}, {14, 5, 14}}, {0}});
    double by_night = iron_floor_at(studio, "14500");
    assert_near(iron_floor_at(studio, "1000"), by_night, 0.02 * by_night);
}

static double mean_distance(FloatImage *a, FloatImage *b) {
    double sum = 0;
    for (int i = 0; i < 4 * a->width * a->height; i++)
        sum += fabsf(a->pixels[i] - b->pixels[i]);
    return sum / (3.0 * a->width * a->height);
}

// History that is fetched from the wrong place would smear the bricks.
STUDIO_TEST(walking_and_turning_leave_no_trail) {
    choose_physical(studio);
    studio_set(studio, "frames", "12");
    studio_world(studio, (Fill[]){{"bricks", {0, 0, 0}, {15, 0, 15}}, {0}});
    studio_set(studio, "pos", "8.5,2.2,8.5");
    studio_shoot(studio);
    FloatImage still = read_buffer(studio, "final"), start = {0};
    for (int left = 11; left >= 0; left--) {
        Moment moment = stage_moment(studio->stage);
        moment.pose.eye.z += 0.04 * left;
        moment.pose.yaw += 1.5f * (float)left;
        assert_int_equal(stage_draw(studio->stage, &moment, NULL), STATUS_OK);
        if (left == 6)
            start = read_buffer(studio, "final");
    }
    FloatImage arrived = read_buffer(studio, "final");
    assert_true(mean_distance(&arrived, &still) < 0.2 * mean_distance(&start, &still));
    float_image_free(&still);
    float_image_free(&start);
    float_image_free(&arrived);
}

STUDIO_TEST(the_outline_of_a_block_is_laid_over_the_lit_scene) {
    choose_physical(studio);
    studio_shoot(studio);
    Moment moment = stage_moment(studio->stage);
    moment.has_target = true;
    moment.target = (Cell){8, 0, 8};
    assert_int_equal(stage_draw(studio->stage, &moment, NULL), STATUS_OK);
    // Alpha is how much of the surface stays in sight.
    FloatImage scene = read_buffer(studio, "colortex9");
    float least = 1;
    for (int x = 0; x < scene.width; x++)
        least = fminf(least, float_image_at(&scene, x, scene.height / 2)[3]);
    assert_true(least > 0.3f && least < 0.7f);
    assert_near(studio_center(studio, "colortex9").w, 1, 0);
    float_image_free(&scene);
}

STUDIO_TEST(the_defaults_are_the_medium_profile) {
    choose_physical(studio);
    studio_set(studio, "look", "30,10");
    studio_shoot(studio);
    FloatImage by_default = read_buffer(studio, "final");
    studio_set(studio, "profile", "MEDIUM");
    studio_shoot(studio);
    FloatImage medium = read_buffer(studio, "final");
    assert_near(mean_distance(&by_default, &medium), 0, 0);
    float_image_free(&by_default);
    float_image_free(&medium);
}

TEST(every_setting_of_both_built_in_packs_builds_on_opengl_33) {
    static const char *const PACKS[] = {"classic", "physical"};
    for (size_t i = 0; i < COUNT_OF(PACKS); i++) {
        ProgramResult result = RUN_VOXSHADE("check", PACKS[i], "--sweep", "--target", "gl33", "--json");
        assert_exit(&result, 0);
        assert_true(json_integer_value(json_object_get(result.json, "variants")) > 20);
        assert_int_equal(json_array_size(json_object_get(result.json, "diagnostics")), 0);
        program_result_free(&result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_is_well_exposed_and_free_of_nan),
        cmocka_unit_test(so_is_every_hour_looking_straight_up_or_down),
        cmocka_unit_test(the_harmonics_and_the_roughest_level_match_the_sky_that_they_stand_for),
        cmocka_unit_test(stone_blocks_the_sun_and_stained_glass_tints_it),
        cmocka_unit_test(metal_mirrors_the_sky_in_the_open_but_not_in_a_cave),
        cmocka_unit_test(walking_and_turning_leave_no_trail),
        cmocka_unit_test(the_outline_of_a_block_is_laid_over_the_lit_scene),
        cmocka_unit_test(the_defaults_are_the_medium_profile),
        cmocka_unit_test(every_setting_of_both_built_in_packs_builds_on_opengl_33),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
