#include "worldgen/land.h"

#include "support/test.h"

static Survey survey_place(uint64_t seed, int x, int z) {
    return (Survey){.height = (float)x, .roof = (float)z, .hue = (float)seed};
}

TEST(the_land_blends_its_own_samples_whatever_was_surveyed_before) {
    Surveyor *surveyor = surveyor_create(survey_place, 7);
    uint64_t seed = 5;
    for (int round = 0; round < 300; round++) {
        // Many of these are a power of two apart, and so are kept in one place.
        int west = 16 * (16 * (int)test_random(&seed, 9) - 64), north = -16 * (31 + (int)test_random(&seed, 40));
        int x = west - LAND_MARGIN + (int)test_random(&seed, 32), z = north - LAND_MARGIN + (int)test_random(&seed, 32);
        Land land;
        land_survey(&land, &(Layout){0}, surveyor, west, north);
        Survey survey = land_at(&land, x, z).survey;
        assert_near(survey.height, x, 1e-3);
        assert_near(survey.roof, z, 1e-3);
        assert_near(survey.hue, 7, 1e-3);
        land_free(&land);
    }
    surveyor_destroy(surveyor);
}

TEST(the_near_stretch_of_a_feature_is_as_near_as_the_whole) {
    uint64_t seed = 6;
    int shortened = 0;
    for (int round = 0; round < 2000; round++) {
        Cell points[6], cell = {(int)test_random(&seed, 100), 0, (int)test_random(&seed, 100)};
        for (size_t i = 0; i < COUNT_OF(points); i++)
            points[i] = (Cell){(int)test_random(&seed, 100), 0, (int)test_random(&seed, 100)};
        Feature part, whole = {.radius = 8, .points = points, .point_count = 1 + round % 6, .extent = {0, 0, 99, 99}};
        float distance = feature_distance(&whole, cell, 0);
        if (distance > whole.radius * 1.3F)
            continue;
        assert_true(feature_near(&whole, (Extent){cell.x, cell.z, cell.x, cell.z}, &part));
        assert_true(feature_distance(&part, cell, 0) == distance);
        shortened += part.point_count < whole.point_count;
    }
    assert_true(shortened > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_land_blends_its_own_samples_whatever_was_surveyed_before),
        cmocka_unit_test(the_near_stretch_of_a_feature_is_as_near_as_the_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
