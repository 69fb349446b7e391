// Sizes that X11 never gives a window, but other systems do.
#include "viewer/state.h"
#include "viewer/viewer.h"

#include "support/display.h"
#include "support/schematic.h"

#include <stdlib.h>

static void draw_at(Viewer *viewer, int width, int height) {
    GLFWwindow *glfw = viewer->window.glfw;
    GLFWframebuffersizefun on_resize = glfwSetFramebufferSizeCallback(glfw, NULL);
    on_resize(glfw, width, height);
    assert_int_equal(viewer_frame(viewer), STATUS_OK);
    glfwSetFramebufferSizeCallback(glfw, on_resize);
}

static void assert_picture_size(Viewer *viewer, int width, int height) {
    Image picture = stage_picture(viewer->session.stage);
    assert_int_equal(picture.width, width);
    assert_int_equal(picture.height, height);
    image_free(&picture);
}

// Windows shrinks a minimised window to nothing, and lets one be dragged down to its title bar.
TEST(a_window_of_no_size_keeps_its_picture_and_one_pixel_is_enough) {
    VirtualDisplay display = display_start(64, 64);
    putenv(display.variable);
    Diags *diags = diags_create();
    Settings settings = settings_default();
    const char *world = scratch_schematic(&display.scratch, "world.schem", (Fill[]){{.state = "stone"}, {0}});
    const char *const given[][2] = {{"pack", "none"}, {"world", world}, {"size", "48x32"}, {"distance", "1"}};
    for (size_t i = 0; i < COUNT_OF(given); i++)
        settings_set(&settings, given[i][0], given[i][1], (SettingOrigin){0}, diags);
    Viewer *viewer;
    assert_int_equal(viewer_open(&settings, diags, &viewer), STATUS_OK);

    draw_at(viewer, 48, 32);
    draw_at(viewer, 0, 0);
    draw_at(viewer, 48, 0);
    assert_picture_size(viewer, 48, 32);
    for (viewer->panel = PANEL_NONE; viewer->panel < PANEL_COUNT; viewer->panel++)
        draw_at(viewer, 1, 1);
    assert_picture_size(viewer, 1, 1);
    assert_clean(viewer->session.diags);

    viewer_close(viewer);
    settings_free(&settings);
    diags_destroy(diags);
    unsetenv("DISPLAY");
    display_stop(&display);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_of_no_size_keeps_its_picture_and_one_pixel_is_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
