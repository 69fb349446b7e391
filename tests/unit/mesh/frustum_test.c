#include "mesh/frustum.h"

#include "support/test.h"

#include <cglm/struct.h>

static bool holds(const Frustum *frustum, vec3s point, float margin) {
    return frustum_touches(frustum, &(Box){{point.x, point.y, point.z}, {point.x, point.y, point.z}}, margin);
}

static Frustum looking_north(void) {
    return frustum_of_view(glms_perspective(glm_rad(90), 1, 0.05f, 500));
}

static vec3s random_point(uint64_t *seed) {
    vec3s point;
    for (int axis = 0; axis < 3; axis++)
        point.raw[axis] = (float)test_random(seed, 2001) / 10 - 100;
    return point;
}

TEST(a_view_holds_what_is_ahead) {
    Frustum view = looking_north();
    assert_true(holds(&view, (vec3s){{9, -9, -10}}, 0));
    assert_false(holds(&view, (vec3s){{11, 0, -10}}, 0));
    assert_true(holds(&view, (vec3s){{11, 0, -10}}, 1));
    assert_true(frustum_touches(&view, &(Box){{-50, -50, -11}, {50, 50, -10}}, 0));
    assert_false(frustum_touches(&view, &(Box){{-1, -1, 2}, {1, 1, 4}}, 0));
}

TEST(casters_lie_towards_the_light) {
    Frustum view = looking_north(), swept = frustum_swept(&view, (vec3s){{0, 1, 0}});
    assert_true(holds(&swept, (vec3s){{0, 90, -10}}, 0));
    assert_false(holds(&swept, (vec3s){{0, -20, -10}}, 0));
    assert_false(holds(&swept, (vec3s){{0, 90, 5}}, 0));
    assert_false(holds(&swept, (vec3s){{20, 90, -10}}, 0));
}

TEST(no_caster_of_a_point_in_view_is_lost) {
    Frustum view = looking_north();
    uint64_t seed = 3;
    for (int i = 0; i < 5000; i++) {
        vec3s light = i % 50 ? random_point(&seed) : (vec3s){{1, i % 100 ? 1.0f : 0.0f, -1}},
              point = random_point(&seed);
        Frustum swept = frustum_swept(&view, light);
        if (holds(&view, point, 0))
            assert_true(holds(&swept, glms_vec3_add(point, glms_vec3_scale(light, (float)(i % 4))), 0.1f));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_holds_what_is_ahead),
        cmocka_unit_test(casters_lie_towards_the_light),
        cmocka_unit_test(no_caster_of_a_point_in_view_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
