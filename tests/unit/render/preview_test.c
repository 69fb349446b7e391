// After an edit to a composite pass, the window first shows the last frame again with the new pass.
#include "render/renderer.h"
#include "support/studio.h"

#include <stdlib.h>

static void write_composite(Studio *studio, const char *name, const char *color) {
    studio_pass(studio, name,
                arena_printf(&studio->scratch.arena,
                             "uniform sampler2D colortex0, depthtex0;\n/* DRAWBUFFERS:0 */\n"
                             "void main() { vec4 c = texture(colortex0, uv); float z = texture(depthtex0, uv).r;\n"
                             "    gl_FragData[0] = %s; }",
                             color));
}

static Moment window_moment(Studio *studio) {
    Moment moment = stage_moment(studio->stage);
    moment.complete = false;
    moment.hand = "none";
    return moment;
}

static Status load_and_draw(Studio *studio, const Moment *moment) {
    assert_int_equal(stage_load(studio->stage, &studio->settings), STATUS_OK);
    return stage_draw(studio->stage, moment, NULL);
}

// Three passes, so that the world's own colours are drawn over.
static Moment show_first_version(Studio *studio) {
    write_composite(studio, "composite", "c * 0.9");
    write_composite(studio, "composite1", "c.gbra");
    write_composite(studio, "composite2", "c * z");
    studio_shoot(studio);
    Moment moment = window_moment(studio);
    assert_int_equal(stage_draw(studio->stage, &moment, NULL), STATUS_OK);
    return moment;
}

static bool same_and_free(Image a, Image b) {
    bool same = memcmp(a.pixels, b.pixels, 4 * (size_t)a.width * a.height) == 0;
    image_free(&a);
    image_free(&b);
    return same;
}

STUDIO_TEST(the_preview_is_the_picture_that_follows_it) {
    Moment moment = show_first_version(studio);
    Image old = stage_picture(studio->stage);
    write_composite(studio, "composite", "vec4(1.0 - c.r, c.g, z, 1.0)");
    assert_int_equal(load_and_draw(studio, &moment), STATUS_OK);
    assert_true(stage_shows_preview(studio->stage));
    size_t passes;
    assert_string_equal(renderer_passes(stage_parts(studio->stage)->renderer, &passes)->name, "composite");
    assert_false(same_and_free(old, stage_picture(studio->stage)));

    write_composite(studio, "composite1", "c.brga * 0.95");
    assert_int_equal(load_and_draw(studio, &moment), STATUS_OK);
    assert_true(stage_shows_preview(studio->stage));

    Image preview = stage_picture(studio->stage);
    assert_int_equal(stage_draw(studio->stage, &moment, NULL), STATUS_OK);
    assert_false(stage_shows_preview(studio->stage));
    assert_true(same_and_free(preview, stage_picture(studio->stage)));
}

STUDIO_TEST(a_broken_edit_leaves_the_last_picture) {
    Moment moment = show_first_version(studio);
    Image old = stage_picture(studio->stage);
    write_composite(studio, "composite2", "no_such_name");
    assert_int_equal(load_and_draw(studio, &moment), STATUS_PACK_FAULT);
    assert_false(stage_shows_preview(studio->stage));
    assert_true(same_and_free(old, stage_picture(studio->stage)));
}

STUDIO_TEST(there_is_none_if_the_world_would_look_different) {
    Moment moment = show_first_version(studio);
    write_composite(studio, "composite", "c * 0.25 + z");
    moment.pose.yaw += 1;
    assert_int_equal(load_and_draw(studio, &moment), STATUS_OK);
    assert_false(stage_shows_preview(studio->stage));

    write_composite(studio, "composite", "c * 0.125 + z");
    write_composite(studio, "deferred", "c * 0.5");
    assert_int_equal(load_and_draw(studio, &moment), STATUS_OK);
    assert_false(stage_shows_preview(studio->stage));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_preview_is_the_picture_that_follows_it),
        cmocka_unit_test(a_broken_edit_leaves_the_last_picture),
        cmocka_unit_test(there_is_none_if_the_world_would_look_different),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
