// The real window, as a pack's author uses it.
#include "support/desk.h"

#include "base/array.h"
#include "base/os.h"

enum { FAULT_CARD = 0x2b1416 };

static const Fill floor_only[] = {{"stone", {0, 0, 0}, {3, 0, 3}}, {0}};

DESK_TEST(a_saved_edit_shows_and_a_broken_one_keeps_the_picture) {
    desk_paint(desk, "my pack", "vec4(1, 0, 0, 1)");
    desk_start(desk, floor_only, WORDS("--pack", "my pack"));
    desk_do(desk, "key", "h", "key", "Right");
    Pose turned = desk_pose(desk);
    desk_await(desk, desk_picture_is(desk, 0xff0000));
    desk_paint(desk, "my pack", "vec4(0, 1, 0, 1)");
    desk_await(desk, desk_picture_is(desk, 0x00ff00));

    desk_paint(desk, "my pack", "undeclared");
    desk_await(desk, desk_said(desk, "shaders/final.fsh:3: error:"));
    desk_await(desk, desk_shows(desk, 8, 6, FAULT_CARD) && desk_picture_is(desk, 0x00ff00));
    desk_paint(desk, "my pack", "\n#include \"missing.glsl\"\n");
    desk_await(desk, desk_said(desk, "shaders/final.fsh:4: error:"));
    desk_await(desk, desk_shows(desk, 8, 6, FAULT_CARD) && desk_picture_is(desk, 0x00ff00));

    desk_paint(desk, "my pack", "vec4(0, 0, 1, 1)");
    desk_await(desk, desk_shows(desk, 8, 6, 0x0000ff));
    assert_int_equal(desk_said(desk, "shaders/final.fsh:3: error:"), 1);
    assert_true(desk_pose(desk).eye.x == turned.eye.x);
}

DESK_TEST(a_pack_that_is_broken_from_the_start_ends_the_program) {
    desk_paint(desk, "pack", "undeclared");
    desk_launch(desk, floor_only, WORDS("--pack", "pack"));
    ProgramResult result = program_wait(&desk->program);
    assert_exit(&result, 3);
    assert_non_null(strstr(result.err.ptr, "shaders/final.fsh:3: error:"));
    program_result_free(&result);
}

DESK_TEST(an_option_is_applied_and_saved) {
    desk_write_pass(
        desk, "pack", "final",
        "#define RED 0.2 // [0.2 0.6 1.0]\n//#define BLUE\n"
        "void main() {\n gl_FragColor = vec4(RED, 0, 0, 1);\n#ifdef BLUE\n gl_FragColor.b = 1.0;\n#endif\n}");
    scratch_write(&desk->scratch, "pack/shaders/shaders.properties",
                  "screen = RED [MORE]\nscreen.MORE = BLUE\nsliders = RED\n");
    scratch_write(&desk->scratch, "pack.txt", "FROM_ANOTHER_VERSION=7\n");
    desk_start(desk, floor_only, WORDS("--pack", "pack"));
    desk_do(desk, "key", "m", "key", "Down", "key", "Right");
    desk_await(desk, desk_picture_is(desk, 0x990000));
    desk_do(desk, "key", "Down", "key", "Return", "key", "Return");
    desk_await(desk, desk_picture_is(desk, 0x9900ff));
    const char *saved = scratch_read(&desk->scratch, "pack.txt").ptr;
    assert_true(strstr(saved, "RED=0.6") && strstr(saved, "BLUE=true") && strstr(saved, "FROM_ANOTHER_VERSION=7"));

    desk_do(desk, "key", "BackSpace");
    desk_pose(desk);
    desk_do(desk, "mousemove", "100", "48", "mousedown", "1");
    desk_pose(desk);
    desk_do(desk, "mousemove", "300", "90", "mouseup", "1");
    desk_await(desk, desk_picture_is(desk, 0xff00ff));
}

DESK_TEST(packs_are_cycled_and_flipped_past_a_damaged_zip) {
    desk_paint(desk, "shaderpacks/a", "vec4(1, 0, 0, 1)");
    scratch_write(&desk->scratch, "shaderpacks/b.zip", "PK\3\4 and no more");
    desk_paint(desk, "shaderpacks/c", "vec4(0, 0, 1, 1)");
    desk_start(desk, floor_only, WORDS("--pack", "a"));
    desk_do(desk, "key", "n");
    desk_await(desk, desk_said(desk, "b.zip: error:") && desk_picture_is(desk, 0xff0000));
    desk_do(desk, "key", "n");
    desk_await(desk, desk_picture_is(desk, 0x0000ff));
    desk_do(desk, "key", "k");
    desk_await(desk, desk_picture_is(desk, 0xff0000));
    desk_do(desk, "key", "o", "key", "Up", "key", "Return");
    desk_await(desk, desk_picture_is(desk, 0x0000ff));
}

DESK_TEST(the_inspector_shows_a_buffer_after_any_pass) {
    desk_write_pass(desk, "pack", "composite",
                    "/*\nconst int colortex0Format = RGBA32F;\n*/\nuniform float viewWidth;\n/* DRAWBUFFERS:0 */\n"
                    "void main() { gl_FragData[0] = vec4(uv.y < 0.05 ? sqrt(-viewWidth) : 0.2, 0.4, 3.0, 1); }");
    desk_write_pass(desk, "pack", "composite1",
                    "/* DRAWBUFFERS:0 */\nvoid main() { gl_FragData[0] = vec4(1, 1, 0, 1); }");
    desk_paint(desk, "pack", "vec4(0, 0, 0, 1)");
    desk_start(desk, floor_only, WORDS("--pack", "pack"));
    desk_do(desk, "key", "i", "key", "Down", "key", "Right");
    desk_await(desk, desk_picture_is(desk, 0xffff00));
    desk_do(desk, "key", "Down", "key", "Left", "key", "Left", "key", "Left");
    desk_await(desk, desk_picture_is(desk, 0x3366ff) && desk_shows(desk, 2, DESK_HEIGHT - 2, 0xff00ff));
    desk_do(desk, "key", "Down", "key", "Right", "key", "Right");
    desk_await(desk, desk_picture_is(desk, 0x666666));

    desk_do(desk, "key", "Up", "key", "Up", "key", "Up", "key", "Return");
    const char *path = desk_export(desk, 1);
    float last[3];
    assert_int_equal(os_read_range(path, os_file_info(path).size - sizeof last, last, sizeof last), sizeof last);
    assert_true(last[0] == 0.2f && last[1] == 0.4f && last[2] == 3);
}

static void assert_same_pictures(Desk *desk, const char *a, const char *b) {
    ProgramResult result =
        program_run(&(ProgramParams){.program = "cmp", .arguments = WORDS(a, b), .folder = desk->scratch.folder});
    assert_exit(&result, 0);
    program_result_free(&result);
}

DESK_TEST(a_saved_view_is_reproduced_by_its_command_and_by_the_suite) {
    desk_write_pass(desk, "it's a pack", "final",
                    "#define GAIN 1.0 // [0.5 1.0]\n//#define BLUE\n"
                    "uniform sampler2D depthtex0;\nuniform int worldTime;\n"
                    "void main() { float land = float(texture2D(depthtex0, uv).r < 1.0);\n"
                    " gl_FragColor = vec4(land * GAIN, mod(float(worldTime), 256.0) / 255.0, 0, 1);\n"
                    "#ifdef BLUE\n gl_FragColor.b = 1.0;\n#endif\n}");
    scratch_write(&desk->scratch, "it's a pack.txt", "GAIN=0.5\n");
    scratch_write(&desk->scratch, "it's a pack/screenshots.properties",
                  "# Mine\r\nfov = 30\r\nset = BLUE=true\r\nresources = gone.zip");
    desk_start(desk, floor_only, WORDS("--pack", "it's a pack", "--pos", "2,4,-1", "--look", "10,45"));
    desk_do(desk, "key", "p", "key", "F2");
    const char *screenshot = desk_export(desk, 1), *command = desk_command(desk, "v");
    assert_true(str_starts(scratch_read(&desk->scratch, "it's a pack/screenshots.properties"),
                           "# Mine\r\nfov = 30\r\nset = BLUE=true\r\nresources = gone.zip\r\n"));
    scratch_write(&desk->scratch, "it's a pack.txt", "");

    const char *script = arena_printf(&desk->scratch.arena, "voxshade() { \"$0\" \"$@\"; }; %s", command);
    ProgramResult shot = program_run(&(ProgramParams){
        .program = "sh", .arguments = WORDS("-c", script, VOXSHADE_PROGRAM), .folder = desk->scratch.folder});
    assert_exit(&shot, 0);
    program_result_free(&shot);
    assert_same_pictures(desk, screenshot, "view-1.png");

    ProgramResult suite = desk_run(desk, WORDS("test", "it's a pack/screenshots.properties", "--update"));
    assert_exit(&suite, 0);
    program_result_free(&suite);
    const char **families =
        os_list_folder(&desk->scratch.arena, scratch_path(&desk->scratch, "it's a pack/screenshots"));
    assert_int_equal(arrlen(families), 1);
    assert_same_pictures(desk, screenshot,
                         arena_printf(&desk->scratch.arena, "it's a pack/screenshots/%s/view-1.png", families[0]));
    arrfree(families);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(a_saved_edit_shows_and_a_broken_one_keeps_the_picture),
        desk_test(a_pack_that_is_broken_from_the_start_ends_the_program),
        desk_test(an_option_is_applied_and_saved),
        desk_test(packs_are_cycled_and_flipped_past_a_damaged_zip),
        desk_test(the_inspector_shows_a_buffer_after_any_pass),
        desk_test(a_saved_view_is_reproduced_by_its_command_and_by_the_suite),
    };
    return cmocka_run_group_tests(tests, desk_open, desk_close);
}
