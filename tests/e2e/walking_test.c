// The real window, as a visitor uses it.
#include "support/desk.h"

#include <stdlib.h>

// A yard, and from z = 4 a tunnel that ends at z = 22, where glowstone lights it.
static const Fill tunnel[] = {
    {"stone", {0, 0, 0}, {6, 0, 22}},
    {"stone", {0, 1, 4}, {6, 4, 22}},
    {"air", {2, 1, 4}, {4, 3, 21}},
    {"glowstone", {3, 4, 19}, {3, 4, 19}},
    {0},
};

static Image load_picture(const char *path) {
    Diags *diags = diags_create();
    Image picture;
    image_load(path, &picture, diags);
    assert_clean(diags);
    diags_destroy(diags);
    return picture;
}

static uint32_t shot_at_the_end(Desk *desk, const char *option) {
    ProgramResult result =
        desk_run(desk, WORDS("shot", "--world", "world.schem", "--size", "400x240", "--distance", "2", "--pos",
                             "3.5,2.62,21.7", "--look", "0,0", "--set", option, "-o", "end.png"));
    assert_exit(&result, 0);
    program_result_free(&result);
    Image picture = load_picture(scratch_path(&desk->scratch, "end.png"));
    uint32_t rgb = image_rgb(&picture, 10, 10);
    image_free(&picture);
    return rgb;
}

DESK_TEST(a_walk_indoors_ends_at_the_wall_and_the_exposure_adapts) {
    desk_start(desk, tunnel, WORDS("--pos", "3.5,2.62,1.5", "--look", "0,0"));
    Pose start = desk_pose(desk);
    assert_true(start.eye.x == 3.5 && start.eye.y == 2.62 && start.eye.z == 1.5);
    desk_do(desk, "key", "p", "key", "f", "keydown", "Control_L", "keydown", "w", "keyup", "Control_L");
    desk_await(desk, desk_pose(desk).eye.z >= 21.7);
    desk_do(desk, "key", "p");

    // The key is still held.
    uint32_t adapted = shot_at_the_end(desk, "EXPOSURE_ADAPTATION=0.7");
    uint32_t fixed = shot_at_the_end(desk, "EXPOSURE_ADAPTATION=0.0");
    assert_in_range(adapted & 0xff, (fixed & 0xff) + 20, 255);
    desk_await(desk, desk_shows(desk, 10, 10, adapted));
    Pose end = desk_pose(desk);
    assert_true(end.eye.x == 3.5 && end.eye.y == 2.62 && end.eye.z == 21.7);
}

DESK_TEST(the_mouse_turns_the_view_and_keys_scrub_the_day) {
    desk_start(desk, tunnel, WORDS("--pack", "none", "--pos", "3.5,9,1.5", "--look", "0,0", "--time", "1000"));
    desk_do(desk, "click", "1", "key", "p");
    desk_pose(desk);
    desk_do(desk, "mousemove_relative", "100", "40");
    desk_await(desk, desk_pose(desk).yaw != 0);
    Pose pose = desk_pose(desk);
    assert_true(pose.yaw == 15 && pose.pitch == 6 && pose.eye.y == 9);
    desk_do(desk, "keydown", "bracketright");
    desk_await(desk, strtol(strstr(desk_command(desk, "c"), "--time ") + strlen("--time "), NULL, 10) > 2500);
}

DESK_TEST(the_help_closes_at_the_first_key_and_is_in_no_screenshot) {
    enum { CARD = 0x14171f };
    desk_start(desk, tunnel, WORDS("--pack", "none", "--pos", "3.5,9,1.5", "--look", "0,-60"));
    desk_await(desk, desk_shows(desk, 6, 6, CARD));
    desk_do(desk, "key", "F2");
    desk_export(desk, 1);
    desk_await(desk, !desk_shows(desk, 6, 6, CARD));

    desk_do(desk, "key", "g");
    desk_await(desk, desk_shows(desk, DESK_WIDTH - 2, 2, CARD));
    desk_do(desk, "key", "F2");
    Image picture = load_picture(desk_export(desk, 2));
    assert_true(picture.width == DESK_WIDTH && picture.height == DESK_HEIGHT);
    assert_true((image_rgb(&picture, DESK_WIDTH - 2, 2) & 0xff) > 200);
    image_free(&picture);
}

DESK_TEST(the_picture_follows_the_size_of_the_window) {
    desk_start(desk, tunnel, WORDS("--pack", "none", "--pos", "3.5,9,1.5"));
    desk_do(desk, "search", "--name", "voxshade", "windowsize", "%1", "3", "2");
    desk_await(desk, strstr(desk_command(desk, "c"), "--size 3x2"));
    desk_do(desk, "key", "g", "key", "m", "key", "e", "key", "F3", "key", "h");
    desk_do(desk, "search", "--name", "voxshade", "windowsize", "%1", "500", "300");
    desk_await(desk, strstr(desk_command(desk, "c"), "--size 500x300"));
    desk_do(desk, "key", "F2");
    Image picture = load_picture(desk_export(desk, 1));
    assert_true(picture.width == 500 && picture.height == 300);
    image_free(&picture);
}

static int brightness(const Desk *desk) {
    return (int)(display_pixel(&desk->display, 20, 20) >> 16);
}

DESK_TEST(a_placed_torch_lights_the_room_until_it_is_broken) {
    static const Fill cell[] = {{"white_wool", {0, 0, 0}, {4, 4, 6}}, {"air", {1, 1, 1}, {3, 3, 5}}, {0}};
    desk_start(desk, cell, WORDS("--pack", "none", "--pos", "2.5,2.62,3.5", "--look", "0,4"));
    desk_do(desk, "click", "1");
    desk_pose(desk);
    desk_await(desk, brightness(desk) < 60);
    desk_do(desk, "click", "3");
    desk_await(desk, brightness(desk) > 100);
    desk_do(desk, "click", "1");
    desk_await(desk, brightness(desk) < 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(a_walk_indoors_ends_at_the_wall_and_the_exposure_adapts),
        desk_test(the_mouse_turns_the_view_and_keys_scrub_the_day),
        desk_test(the_help_closes_at_the_first_key_and_is_in_no_screenshot),
        desk_test(the_picture_follows_the_size_of_the_window),
        desk_test(a_placed_torch_lights_the_room_until_it_is_broken),
    };
    return cmocka_run_group_tests(tests, desk_open, desk_close);
}
