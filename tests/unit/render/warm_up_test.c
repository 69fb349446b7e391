// A warm-up frame draws only what later frames can read, and the shot is the same for it.
#include "render/renderer.h"
#include "support/studio.h"

#define KEEPS_BUFFER_2 "const bool colortex2Clear = false;\nuniform sampler2D colortex2;\n"
#define SHOWS_BUFFER_3 "uniform sampler2D colortex3;\nvoid main() { gl_FragColor = texture(colortex3, uv); }"

enum { FRAMES = 5 };

static vec4s shoot(Studio *studio, bool shortcuts, const char *buffer) {
    studio->settings.frames = FRAMES;
    studio->settings.no_shortcuts = !shortcuts;
    assert_int_equal(stage_load(studio->stage, &studio->settings), STATUS_OK);
    assert_int_equal(stage_shoot(studio->stage, false), STATUS_OK);
    return studio_center(studio, buffer);
}

// `last_pass` is that of a warm-up frame, and "" if it has none.
static void assert_warms_up(Studio *studio, const char *buffer, float red, const char *last_pass) {
    assert_near(shoot(studio, false, buffer).x, red, 0.01);
    assert_near(shoot(studio, true, buffer).x, red, 0.01);
    Moment moment = stage_moment(studio->stage);
    moment.unseen = true;
    assert_int_equal(stage_draw(studio->stage, &moment, NULL), STATUS_OK);
    size_t count;
    const PassRecord *passes = renderer_passes(stage_parts(studio->stage)->renderer, &count);
    assert_string_equal(count ? passes[count - 1].name : "", last_pass);
}

STUDIO_TEST(passes_after_the_last_that_keeps_history_are_left_out) {
    studio_pass(studio, "composite1",
                KEEPS_BUFFER_2 "/* DRAWBUFFERS:2 */\nvoid main() { gl_FragData[0] = texture(colortex2, uv) + 0.1; }");
    studio_pass(studio, "composite2",
                KEEPS_BUFFER_2 "/* DRAWBUFFERS:3 */\nvoid main() { gl_FragData[0] = texture(colortex2, uv); }");
    studio_pass(studio, "final", SHOWS_BUFFER_3);
    assert_warms_up(studio, "final", 0.1f * FRAMES, "composite1");
}

STUDIO_TEST(a_pass_that_is_read_in_the_next_frame_is_drawn) {
    studio_pass(studio, "composite1",
                KEEPS_BUFFER_2 "/* DRAWBUFFERS:3 */\nvoid main() { gl_FragData[0] = texture(colortex2, uv) + 0.1; }");
    studio_pass(studio, "composite2",
                "uniform sampler2D colortex3;\n/* DRAWBUFFERS:2 */\n"
                "void main() { gl_FragData[0] = texture(colortex3, uv); }");
    studio_pass(studio, "final", SHOWS_BUFFER_3);
    assert_warms_up(studio, "final", 0.1f * FRAMES, "composite2");
}

STUDIO_TEST(history_that_only_dead_code_reads_takes_no_drawing) {
    studio_pass(studio, "prepare",
                "uniform sampler2D depthtex1; uniform int frameCounter;\n/* DRAWBUFFERS:3 */\n"
                "void main() { vec4 unused = texture(depthtex1, uv); gl_FragData[0] = vec4(0.1 * frameCounter); }");
    studio_pass(studio, "final", SHOWS_BUFFER_3);
    assert_warms_up(studio, "final", 0.1f * (FRAMES - 1), "");
}

STUDIO_TEST(a_buffer_that_builds_up_unread_can_still_be_probed) {
    studio_file(studio, "shaders.properties", "blend.gbuffers_terrain = ONE ONE");
    studio_pass(studio, "composite", KEEPS_BUFFER_2 "/* DRAWBUFFERS:3 */\nvoid main() { gl_FragData[0] = vec4(1); }");
    studio_pass(studio, "gbuffers_terrain",
                "/* DRAWBUFFERS:2 */\nvoid main() { gl_FragData[0] = vec4(0.1, 0, 0, 1); }");
    assert_near(shoot(studio, true, "colortex2").x, 0.1f * FRAMES, 0.01);
}

STUDIO_TEST(a_final_pass_that_discards_shows_an_earlier_frame) {
    studio_pass(studio, "final",
                "uniform int frameCounter;\n"
                "void main() { if (frameCounter > 2) discard; gl_FragColor = vec4(0.1 * frameCounter); }");
    assert_warms_up(studio, "final", 0.2f, "final");
}

static bool warns_of_drift(Studio *studio, const char *step) {
    studio_pass(studio, "composite",
                arena_printf(&studio->scratch.arena,
                             "/*\nconst int colortex2Format = RGBA32F;\n*/\n" KEEPS_BUFFER_2 "/* DRAWBUFFERS:2 */\n"
                             "void main() { gl_FragData[0] = mix(texture(colortex2, uv), vec4(0.8), %s); }",
                             step));
    studio_pass(studio, "final", KEEPS_BUFFER_2 "void main() { gl_FragColor = texture(colortex2, uv); }");
    diags_clear(studio->diags);
    assert_int_equal(studio_try(studio), STATUS_OK);
    return diags_find(studio->diags, "not-settled");
}

STUDIO_TEST(an_exposure_that_outlasts_the_default_warm_up_is_warned_of) {
    assert_false(warns_of_drift(studio, "0.5"));
    assert_true(warns_of_drift(studio, "0.02"));
    studio_set(studio, "frames", "16");
    assert_false(warns_of_drift(studio, "0.02"));
}

// Red is how far the camera has moved along x in all frames, and green that in the last. Blue is a smoothed speed.
static void write_odometer(Studio *studio) {
    studio_file(studio, "shaders.properties",
                "uniform.float.speed = smooth(cameraPosition.x - previousCameraPosition.x, 100)");
    studio_pass(studio, "composite",
                KEEPS_BUFFER_2 "/* DRAWBUFFERS:2 */\n/*\nconst int colortex2Format = RGBA32F;\n*/\n"
                               "uniform vec3 cameraPosition, previousCameraPosition;\nuniform float speed;\n"
                               "void main() { float moved = cameraPosition.x - previousCameraPosition.x;\n"
                               "gl_FragData[0] = vec4(texture(colortex2, uv).r + moved, moved, speed, 1); }");
}

STUDIO_TEST(a_frame_that_leads_in_comes_from_the_origin) {
    write_odometer(studio);
    assert_int_equal(stage_load(studio->stage, &studio->settings), STATUS_OK);
    Moment moment = stage_moment(studio->stage);
    assert_int_equal(stage_draw(studio->stage, &moment, NULL), STATUS_OK);
    assert_vec4(studio_center(studio, "colortex2"), 8.5, 8.5, 0, 1, 0);
    assert_int_equal(stage_draw(studio->stage, &moment, NULL), STATUS_OK);
    assert_vec4(studio_center(studio, "colortex2"), 8.5, 0, 0, 1, 0);
}

STUDIO_TEST(a_shot_of_one_frame_stands_still) {
    write_odometer(studio);
    studio_set(studio, "frames", "1");
    studio_shoot(studio);
    assert_vec4(studio_center(studio, "colortex2"), 0, 0, 0, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passes_after_the_last_that_keeps_history_are_left_out),
        cmocka_unit_test(a_pass_that_is_read_in_the_next_frame_is_drawn),
        cmocka_unit_test(history_that_only_dead_code_reads_takes_no_drawing),
        cmocka_unit_test(a_buffer_that_builds_up_unread_can_still_be_probed),
        cmocka_unit_test(a_final_pass_that_discards_shows_an_earlier_frame),
        cmocka_unit_test(an_exposure_that_outlasts_the_default_warm_up_is_warned_of),
        cmocka_unit_test(a_frame_that_leads_in_comes_from_the_origin),
        cmocka_unit_test(a_shot_of_one_frame_stands_still),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
