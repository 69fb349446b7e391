// A window in the test's own process, for what xdotool cannot do or see: drops, and what a long sitting leaks.
#include "support/display.h"
#include "support/schematic.h"

#include "base/array.h"
#include "viewer/actions.h"
#include "viewer/viewer.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    VirtualDisplay display;
    Scratch scratch;
    Viewer *viewer;
} Sitting;

static const char *write_pack(Scratch *scratch, const char *name, const char *color) {
    Arena arena = {0};
    scratch_write(scratch, arena_printf(&arena, "%s/shaders/composite.vsh", name),
                  "#version 120\nvoid main() { gl_Position = ftransform(); }\n");
    scratch_write(
        scratch, arena_printf(&arena, "%s/shaders/composite.fsh", name),
        arena_printf(&arena, "#version 120\n/* DRAWBUFFERS:0 */\nvoid main() { gl_FragData[0] = %s; }\n", color));
    arena_free(&arena);
    return scratch_path(scratch, name);
}

static int open_sitting(void **state) {
    Sitting *sitting = *state = MEM_NEW(Sitting);
    sitting->display = display_start(200, 200);
    sitting->scratch = scratch_create();
    setenv("DISPLAY", strchr(sitting->display.variable, ':'), 1);
    setenv("XDG_STATE_HOME", sitting->scratch.folder, 1);
    // With a cache, the clock decides whether a pack is rehearsed, and that moves the driver's memory by half a MB.
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    // So does the number of frames that llvmpipe has had waiting for its threads at once.
    setenv("LP_NUM_THREADS", "0", 1);
    Settings settings = settings_default();
    Diags *diags = diags_create();
    settings.pack = "none";
    settings.world =
        scratch_schematic(&sitting->scratch, "first.schem", (const Fill[]){{"stone", {0}, {3, 0, 3}}, {0}});
    settings.width = settings.height = 64;
    settings_set(&settings, "distance", "1", (SettingOrigin){0}, diags);
    viewer_open(&settings, diags, &sitting->viewer);
    assert_clean(diags);
    diags_destroy(diags);
    settings_free(&settings);
    return 0;
}

static int close_sitting(void **state) {
    Sitting *sitting = *state;
    viewer_close(sitting->viewer);
    display_stop(&sitting->display);
    scratch_destroy(&sitting->scratch);
    free(sitting);
    return 0;
}

static const Settings *drop(Viewer *viewer, const char *path) {
    action_drop(viewer, path);
    do
        assert_int_equal(viewer_frame(viewer), STATUS_OK);
    while (viewer->loading);
    return stage_settings(viewer->session.stage);
}

static bool has_said(const Viewer *viewer, const char *start) {
    for (int i = 0; i < NOTICE_LIMIT; i++)
        if (str_starts(text_str(&viewer->notices.list[i].text), start))
            return true;
    return false;
}

static void a_drop_is_known_by_its_content(void **state) {
    Viewer *viewer = ((Sitting *)*state)->viewer;
    Scratch *scratch = &((Sitting *)*state)->scratch;
    const char *pack =
        scratch_zip(scratch, "download.zip",
                    WORDS("wrapper/shaders/final.vsh", "#version 120\nvoid main() { gl_Position = ftransform(); }",
                          "wrapper/shaders/final.fsh", "#version 120\nvoid main() { gl_FragColor = vec4(1); }"));
    assert_true(str_ends(str_from(drop(viewer, pack)->pack), "/download.zip"));
    assert_true(has_said(viewer, "Loaded download.zip"));
    const char *art = scratch_zip(scratch, "art.zip", WORDS("pack.mcmeta", "{}", "assets/minecraft/shaders/a.txt", ""));
    assert_int_equal(arrlen(drop(viewer, art)->resources), 1);
    assert_true(has_said(viewer, "Loaded art.zip"));
    assert_int_equal(arrlen(drop(viewer, art)->resources), 1);
    const char *world = scratch_schematic(scratch, "tall.schem", (const Fill[]){{"stone", {0}, {1, 40, 1}}, {0}});
    assert_string_equal(drop(viewer, world)->world, world);
    assert_true(has_said(viewer, "Loaded tall.schem"));
    assert_near(player_pose(&viewer->player).eye.y, world_source(viewer_parts(viewer)->world)->start.eye.y, 0.2);

    // What cannot be read changes nothing.
    Pose before = player_pose(&viewer->player);
    drop(viewer, scratch_write(scratch, "cut.zip", "PK\3\4"));
    const Settings *settings = drop(viewer, scratch_write(scratch, "notes.txt", "Not a world"));
    assert_true(viewer->notices.list[0].bad && viewer->notices.list[1].bad);
    assert_true(str_ends(str_from(settings->pack), "/download.zip"));
    assert_string_equal(viewer->session.settings.world, world);
    assert_true(player_pose(&viewer->player).eye.y == before.eye.y);
}

static int count_gl_objects(void) {
    const PFNGLISTEXTUREPROC kinds[] = {glIsTexture, glIsBuffer, glIsFramebuffer, glIsRenderbuffer, glIsVertexArray,
                                        glIsProgram, glIsShader, glIsSampler,     glIsQuery};
    int count = 0;
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
        for (GLuint name = 1; name < 20000; name++)
            count += kinds[kind](name);
    return count;
}

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes(void); // NOLINT: the sanitizer's own name
#define ALLOCATED_BYTES() __sanitizer_get_current_allocated_bytes()
#else
#define ALLOCATED_BYTES() (mallinfo2().uordblks + mallinfo2().hblkhd)
#endif

// A reload, a broken edit, a change of pack and a resize, under one panel after another.
static void churn(Sitting *sitting, int rounds) {
    Viewer *viewer = sitting->viewer;
    for (int round = 0; round < rounds; round++) {
        Scratch scratch = {.folder = sitting->scratch.folder};
        action_open_panel(viewer, (Panel)(round % PANEL_COUNT));
        drop(viewer, write_pack(&scratch, "a", round % 2 ? "vec4(1)" : "vec4(0.5)"));
        drop(viewer, write_pack(&scratch, "a", "undeclared"));
        assert_int_equal(diags_count(viewer->session.fault), 1);
        glfwSetWindowSize(viewer->window.glfw, 64 + round % 2 * 30, 64);
        while (viewer->moment.width != 64 + round % 2 * 30)
            viewer_frame(viewer);
        drop(viewer, write_pack(&scratch, "b", "vec4(0)"));
        assert_int_equal(diags_count(viewer->session.fault), 0);
        arena_free(&scratch.arena);
    }
}

static void two_hundred_changes_leak_nothing(void **state) {
    enum { ROUNDS = 5 * PANEL_COUNT, SLACK_BYTES = 256 << 10 };
    snprintf(((Sitting *)*state)->viewer->inspector.buffer, INSPECTED_NAME_SIZE, "colortex0");
    churn(*state, PANEL_COUNT);
    int objects = count_gl_objects();
    size_t bytes = ALLOCATED_BYTES();
    churn(*state, ROUNDS);
    assert_int_equal(count_gl_objects(), objects);
    assert_in_range(ALLOCATED_BYTES(), 0, bytes + SLACK_BYTES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drop_is_known_by_its_content),
        cmocka_unit_test(two_hundred_changes_leak_nothing),
    };
    return cmocka_run_group_tests(tests, open_sitting, close_sitting);
}
