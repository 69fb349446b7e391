// The classic pack's pixels against its formulas, evaluated here in double precision.
#include "support/studio.h"

#include <math.h>
#include <stdlib.h>

static const double BYTE = 1 / 255.0;

static const Fill ROOM[] = {
    {"bricks", {0, 0, 0}, {15, 6, 15}}, {"air", {1, 1, 1}, {14, 5, 14}}, {"torch", {5, 1, 8}, {5, 1, 8}}, {0}};

static void shoot_classic(Studio *studio, int time) {
    studio_set(studio, "pack", "classic");
    studio_set(studio, "time", arena_printf(&studio->scratch.arena, "%d", time));
    studio_shoot(studio);
}

static double luma(const double color[3]) {
    return 0.2125 * color[0] + 0.7154 * color[1] + 0.0721 * color[2];
}

static void assert_final_follows_formulas(Studio *studio, double night, double sky) {
    const double night_tint[3] = {0.85, 0.92, 1.1};
    vec4s lit = studio_center(studio, "colortex0"), bloom = studio_center(studio, "colortex4");
    double color[3];
    for (int i = 0; i < 3; i++) {
        double c = 0.95 * lit.raw[i] + 0.05 * bloom.raw[i];
        c *= 1 + night * (night_tint[i] - 1);
        c /= 0.7 * pow(sky, 6) + 0.3;
        color[i] = c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14);
    }
    assert_true(luma(color) > 0.05 && luma(color) < 0.9);
    for (int i = 0; i < 3; i++)
        assert_near(studio_center(studio, "final").raw[i], luma(color) + 1.5 * (color[i] - luma(color)), 2 * BYTE);
}

STUDIO_TEST(night_ramps_up_at_dusk_and_down_at_dawn) {
    static const struct {
        int time;
        double night;
    } ROWS[] = {{6000, 0}, {12000, 0}, {12250, 0.25}, {13000, 1}, {18000, 1}, {23000, 1}, {23600, 0.4}};
    studio_set(studio, "set", "SHADOWS=false");
    shoot_classic(studio, 6000);
    double noon = studio_center(studio, "colortex0").y;
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        shoot_classic(studio, ROWS[i].time);
        assert_near(studio_center(studio, "colortex3").x, ROWS[i].night, BYTE);
        assert_near(studio_center(studio, "colortex0").y, noon * (1 - 0.8 * ROWS[i].night), BYTE);
    }
}

STUDIO_TEST(tint_exposure_aces_and_saturation_follow_their_formulas) {
    studio_world(studio, (Fill[]){{"bricks", {0, 0, 0}, {15, 0, 15}}, {0}});
    shoot_classic(studio, 6000);
    assert_final_follows_formulas(studio, 0, 1);
    shoot_classic(studio, 12500);
    assert_final_follows_formulas(studio, 0.5, 1);

    studio_world(studio, ROOM);
    shoot_classic(studio, 6000);
    assert_final_follows_formulas(studio, 0, 0);

    studio_world(studio, (Fill[]){{"bricks", {0, 0, 0}, {15, 0, 15}}, {"bricks", {7, 6, 7}, {9, 6, 9}}, {0}});
    shoot_classic(studio, 6000);
    assert_final_follows_formulas(studio, 0, 13 / 15.0);
}

STUDIO_TEST(an_even_picture_blooms_by_the_sum_of_the_weights) {
    studio_set(studio, "fov", "1");
    studio_set(studio, "pos", "8.53,2,8.53");
    shoot_classic(studio, 6000);
    vec4s lit = studio_center(studio, "colortex0");
    double source = pow(lit.x * luma((double[]){lit.x, lit.y, lit.z}), 1 / 2.2);
    assert_near(studio_center(studio, "colortex1").x, source, BYTE);
    assert_near(studio_center(studio, "colortex4").x, 10.5 * source, 10.5 * 2 * BYTE);
}

STUDIO_TEST(a_shadow_darkens_by_its_strength) {
    // At noon the light comes from 40 degrees south of overhead.
    studio_world(studio, (Fill[]){{"stone", {0, 0, 0}, {15, 0, 15}}, {"stone", {7, 7, 12}, {9, 7, 15}}, {0}});
    shoot_classic(studio, 6000);
    double shaded = studio_center(studio, "colortex0").y;
    studio_set(studio, "set", "SHADOWS=false");
    studio_shoot(studio);
    assert_near(shaded, studio_center(studio, "colortex0").y * (1 - 0.6 * (1 - 3.0 / 32)), BYTE);
}

static void assert_ids_are_exact(Studio *studio) {
    FloatImage ids;
    assert_true(renderer_read_buffer(stage_parts(studio->stage)->renderer, "colortex2", &ids));
    for (int i = 0; i < ids.width * ids.height; i++)
        assert_near(ids.pixels[4 * i], 10089, 0);
    float_image_free(&ids);
}

STUDIO_TEST(a_light_source_keeps_its_exact_id_at_a_slant) {
    studio_world(studio, (Fill[]){{"glowstone", {0, 0, 0}, {15, 0, 15}}, {0}});
    studio_set(studio, "look", "33,70");
    shoot_classic(studio, 6000);
    assert_ids_are_exact(studio);
    vec4s lit = studio_center(studio, "colortex0");
    assert_vec4(studio_center(studio, "colortex1"), 14 * lit.x, 7 * lit.y, 7 * lit.z, 1, 0.02);
}

static double mean_difference(const Image *a, const Image *b) {
    double sum = 0;
    for (int i = 0; i < 4 * a->width * a->height; i++)
        sum += abs(a->pixels[i] - b->pixels[i]);
    return sum / (3.0 * a->width * a->height);
}

STUDIO_TEST(by_day_it_looks_like_the_tutorial_pack) {
    Arena arena = {0};
    const char *tutorial = external_path(&arena, "VOXSHADE_TEST_PACKS", "tutorial");
    const char *views[][2] = {{"forest", "0,89"}, {"interior", "0,20"}, {"cave", "0,30"}};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        Image pictures[2];
        for (int pack = 0; pack < 2; pack++) {
            settings_free(&studio->settings);
            studio->settings = settings_default();
            studio_set(studio, "pack", pack ? tutorial : "classic");
            studio_set(studio, "scene", views[i][0]);
            studio_set(studio, "look", views[i][1]);
            studio_set(studio, "size", "480x270");
            studio_set(studio, "distance", "4");
            assert_int_equal(studio_try(studio), STATUS_OK);
            pictures[pack] = stage_picture(studio->stage);
        }
        print_message("%s: mean difference %.2f/255\n", views[i][0], mean_difference(&pictures[0], &pictures[1]));
        assert_near(mean_difference(&pictures[0], &pictures[1]), 0, 8);
        image_free(&pictures[0]);
        image_free(&pictures[1]);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(night_ramps_up_at_dusk_and_down_at_dawn),
        cmocka_unit_test(tint_exposure_aces_and_saturation_follow_their_formulas),
        cmocka_unit_test(an_even_picture_blooms_by_the_sum_of_the_weights),
        cmocka_unit_test(a_shadow_darkens_by_its_strength),
        cmocka_unit_test(a_light_source_keeps_its_exact_id_at_a_slant),
        cmocka_unit_test(by_day_it_looks_like_the_tutorial_pack),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
