// The real window on a real desktop: dropped files, minimising, and a disk that fails it.
#include "support/desk.h"
#include "support/desktop.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ROOM = 8 << 10 }; // for the messages, but not for the files below

static const Fill floor_only[] = {{"stone", {0, 0, 0}, {3, 0, 3}}, {0}};

DESK_TEST(dropped_files_are_opened_whatever_their_names) {
    Scratch *scratch = &desk->scratch;
    desk_paint(desk, "red", "vec4(1, 0, 0, 1)");
    desk_paint(desk, "Işık #1 100%/青", "vec4(0, 0, 1, 1)");
    desk_start(desk, floor_only, WORDS("--pack", "red"));
    desktop_drop(&desk->display, WORDS(scratch_write(scratch, "cut short.zip", "PK\3\4")));
    desk_await(desk, desk_said(desk, "cut short.zip: error:") && desk_picture_is(desk, 0xff0000));

    desktop_drop(&desk->display, WORDS(scratch_path(scratch, "Işık #1 100%/青"),
                                       scratch_schematic(scratch, "mój dom.schem", floor_only)));
    desk_await(desk, desk_picture_is(desk, 0x0000ff) && strstr(desk_command(desk, "c"), "mój dom.schem"));
}

DESK_TEST(a_minimised_window_draws_nothing_and_comes_back_with_the_edit) {
    desk_paint(desk, "pack", "vec4(1, 0, 0, 1)");
    desk_start(desk, floor_only, WORDS("--pack", "pack"));
    unsigned long window = desktop_minimise(&desk->display);
    desk_await(desk, desk_picture_is(desk, 0x000000));
    usleep(200000); // for the frame that was under way
    desk_paint(desk, "pack", "vec4(0, 1, 0, 1)");
    usleep(500000);
    assert_int_equal(desk_said(desk, "Loaded pack"), 1); // said when a frame of it has been drawn
    desktop_restore(&desk->display, window);
    desk_await(desk, desk_picture_is(desk, 0x00ff00) && desk_said(desk, "Loaded pack") == 2);
    desktop_minimise(&desk->display); // it must also end cleanly like this
}

// A settings file and a suite that the user has written much into. Returns what both hold.
static const char *start_with_long_files(Desk *desk, Hardship hardship) {
    const char *text = arena_printf(&desk->scratch.arena, "#%*s\n", 2 * ROOM, "mine");
    desk_write_pass(desk, "packs/pack", "final",
                    "#define RED 0.2 // [0.2 0.6]\nvoid main() { gl_FragColor = vec4(RED, 0, 0, 1); }");
    scratch_write(&desk->scratch, "packs/pack.txt", text);
    scratch_write(&desk->scratch, "packs/pack/screenshots.properties", text);
    desk->hardship = hardship;
    desk_start(desk, floor_only, WORDS("--pack", "packs/pack"));
    return text;
}

static void change_the_option(Desk *desk) {
    desk_do(desk, "key", "m", "key", "Down", "key", "Right");
}

static void assert_saves_fail_and_the_option_applies(Desk *desk, const char *old) {
    desk_do(desk, "key", "v");
    desk_await(desk, desk_said(desk, "screenshots.properties: error:"));
    change_the_option(desk);
    desk_await(desk, desk_said(desk, "pack.txt: error:") && desk_picture_is(desk, 0x990000));
    assert_str(scratch_read(&desk->scratch, "packs/pack.txt"), old);
    assert_str(scratch_read(&desk->scratch, "packs/pack/screenshots.properties"), old);
}

DESK_TEST(a_full_disk_leaves_the_settings_and_the_suite_whole) {
    assert_saves_fail_and_the_option_applies(desk, start_with_long_files(desk, (Hardship){.file_bytes = ROOM}));
}

static void set_modes(Desk *desk, mode_t mode) {
    chmod(scratch_path(&desk->scratch, "packs"), mode);
    chmod(scratch_path(&desk->scratch, "packs/pack"), mode);
}

DESK_TEST(so_does_a_read_only_folder) {
    const char *old = start_with_long_files(desk, (Hardship){.obeys_modes = true});
    set_modes(desk, 0555);
    assert_saves_fail_and_the_option_applies(desk, old);
    set_modes(desk, 0755);
}

DESK_TEST(so_does_a_kill_in_the_middle_of_saving) {
    const char *old = start_with_long_files(desk, (Hardship){.file_bytes = ROOM, .dies_writing = true});
    change_the_option(desk);
    ProgramResult result = program_wait(&desk->program);
    assert_exit(&result, 128 + SIGXFSZ);
    assert_str(scratch_read(&desk->scratch, "packs/pack.txt"), old);
    program_result_free(&result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(dropped_files_are_opened_whatever_their_names),
        desk_test(a_minimised_window_draws_nothing_and_comes_back_with_the_edit),
        desk_test(a_full_disk_leaves_the_settings_and_the_suite_whole),
        desk_test(so_does_a_read_only_folder),
        desk_test(so_does_a_kill_in_the_middle_of_saving),
    };
    return cmocka_run_group_tests(tests, desk_open, desk_close);
}
