// Uniforms that need a run of frames, or a state that no shot reaches. The rest are read from rendered buffers.
#include "scene/camera.h"
#include "scene/frame.h"
#include "support/test.h"

static const FrameRules RULES = {
    .shadow_distance = 160,
    .shadow_interval = 2,
    .shadow_near = 0.05f,
    .shadow_far = 256,
    .eye_brightness_half_life = 10,
    .center_depth_half_life = 1,
    .wetness_half_life = 600,
    .dryness_half_life = 200,
};

static void step(Frame *frame, Moment moment, Surroundings around) {
    moment.width = moment.height = 64;
    moment.fov = 70;
    around.distance = 12;
    frame_advance(frame, &moment, &around, &RULES);
}

TEST(the_eye_adapts_with_its_half_life) {
    Frame frame = {0};
    step(&frame, (Moment){0}, (Surroundings){0});
    for (int i = 0; i < 10; i++)
        step(&frame, (Moment){.frame_seconds = 0.05f}, (Surroundings){.sky_light = 15});
    assert_near(frame.eye_sky_light, 70.29437, 1e-2);
    assert_int_equal(frame.uniforms.eyeBrightnessSmooth.y, 70);
    assert_int_equal(frame.uniforms.eyeBrightness.y, 240);
}

TEST(wetness_starts_settled_and_dries_faster_than_it_soaks) {
    Frame soaking = {0}, drying = {0};
    step(&soaking, (Moment){0}, (Surroundings){0});
    step(&soaking, (Moment){.rain = 1, .frame_seconds = 20}, (Surroundings){0});
    assert_near(soaking.uniforms.wetness, 0.2062995, 1e-3);
    step(&drying, (Moment){.rain = 1}, (Surroundings){0});
    assert_near(drying.uniforms.wetness, 1, 0);
    step(&drying, (Moment){.frame_seconds = 20}, (Surroundings){0});
    assert_near(drying.uniforms.wetness, 0.5, 1e-3);
}

TEST(the_frame_counter_wraps) {
    Frame frame = {0};
    step(&frame, (Moment){0}, (Surroundings){0});
    frame.uniforms.frameCounter = 720719;
    step(&frame, (Moment){0}, (Surroundings){0});
    assert_int_equal(frame.uniforms.frameCounter, 0);
}

TEST(the_camera_wraps_together_with_its_previous_position) {
    Frame frame = {0};
    step(&frame, (Moment){.pose.eye.x = 29999.5}, (Surroundings){0});
    step(&frame, (Moment){.pose.eye.x = 30000.5}, (Surroundings){0});
    assert_near(frame.uniforms.cameraPosition.x, 0.5, 0);
    assert_near(frame.uniforms.previousCameraPosition.x, -0.5, 0);
    assert_int_equal(frame.uniforms.cameraPositionInt.x, 30000);
    assert_near(frame.uniforms.cameraPositionFract.x, 0.5, 0);
}

TEST(steady_shadows_wait_for_a_quarter_of_a_degree) {
    Frame frame = {.steady_shadows = true};
    step(&frame, (Moment){.ticks = 6000}, (Surroundings){0});
    mat4s first = frame.uniforms.shadowModelView;
    step(&frame, (Moment){.ticks = 6020}, (Surroundings){0}); // 0.20 degrees
    assert_memory_equal(&frame.uniforms.shadowModelView, &first, sizeof first);
    step(&frame, (Moment){.ticks = 6030}, (Surroundings){0}); // 0.30 degrees
    assert_memory_not_equal(&frame.uniforms.shadowModelView, &first, sizeof first);
}

TEST(a_cave_is_never_quite_black) {
    Frame frame = {0};
    step(&frame, (Moment){.ticks = 6000}, (Surroundings){0});
    // 0.03 lifted by half of the brightness curve, then lifted again.
    assert_near(frame.sky.lightmap[0][0][0], 255 * (0.96 * (0.03 + 1 - 0.97 * 0.97 * 0.97 * 0.97) / 2 + 0.03), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eye_adapts_with_its_half_life),
        cmocka_unit_test(wetness_starts_settled_and_dries_faster_than_it_soaks),
        cmocka_unit_test(the_frame_counter_wraps),
        cmocka_unit_test(the_camera_wraps_together_with_its_previous_position),
        cmocka_unit_test(steady_shadows_wait_for_a_quarter_of_a_degree),
        cmocka_unit_test(a_cave_is_never_quite_black),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
