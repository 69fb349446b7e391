// With no window manager the window lies at the top left of the screen, and has the keyboard.
#include "support/desk.h"

#include "base/array.h"
#include "base/os.h"

#include <stdlib.h>
#include <unistd.h>

static const double PATIENCE_SECONDS = 60;

int desk_open(void **state) {
    Desk *desk = *state = MEM_NEW(Desk);
    desk->display = display_start(2 * DESK_WIDTH, 2 * DESK_HEIGHT);
    desk->scratch = scratch_create();
    return 0;
}

int desk_close(void **state) {
    Desk *desk = *state;
    display_stop(&desk->display);
    scratch_destroy(&desk->scratch);
    free(desk);
    return 0;
}

int desk_tidy(void **state) {
    Desk *desk = *state;
    scratch_destroy(&desk->scratch);
    desk->scratch = scratch_create();
    desk->hardship = (Hardship){0};
    desk_do(desk, "keyup", "w", "keyup", "bracketright");
    if (desk->program.id) {
        ProgramResult result = program_stop(&desk->program);
        assert_exit(&result, 0);
        program_result_free(&result);
    }
    return 0;
}

void desk_launch(Desk *desk, const Fill *fills, const char *const *arguments) {
    Arena *arena = &desk->scratch.arena;
    const char *const *usual =
        WORDS("--world", scratch_schematic(&desk->scratch, "world.schem", fills), "--size",
              arena_printf(arena, "%dx%d", DESK_WIDTH, DESK_HEIGHT), "--distance", "2", "--hand", "none");
    const char **words = NULL;
    for (; *usual; usual++)
        arrput(words, *usual);
    do
        arrput(words, *arguments);
    while (*arguments++);
    desk_do(desk, "mousemove", "300", "200");
    desk->program = program_start(&(ProgramParams){
        .arguments = words,
        .environment = WORDS(desk->display.variable, arena_printf(arena, "XDG_STATE_HOME=%s", desk->scratch.folder)),
        .folder = desk->scratch.folder,
        .hardship = desk->hardship,
    });
    arrfree(words);
}

void desk_start(Desk *desk, const Fill *fills, const char *const *arguments) {
    desk_launch(desk, fills, arguments);
    desk_await(desk, desk_said(desk, "World ready"));
}

ProgramResult desk_run(Desk *desk, const char *const *arguments) {
    return program_run(&(ProgramParams){.arguments = arguments, .folder = desk->scratch.folder});
}

void desk_xdotool(Desk *desk, const char *const *arguments) {
    ProgramResult result = program_run(
        &(ProgramParams){.program = "xdotool", .arguments = arguments, .environment = WORDS(desk->display.variable)});
    assert_exit(&result, 0);
    program_result_free(&result);
}

void desk_write_pass(Desk *desk, const char *pack, const char *program, const char *fragment) {
    Scratch *scratch = &desk->scratch;
    scratch_write(
        scratch, arena_printf(&scratch->arena, "%s/shaders/%s.vsh", pack, program),
        "#version 120\nvarying vec2 uv;\nvoid main() { gl_Position = ftransform(); uv = gl_MultiTexCoord0.xy; }\n");
    scratch_write(scratch, arena_printf(&scratch->arena, "%s/shaders/%s.fsh", pack, program),
                  arena_printf(&scratch->arena, "#version 120\nvarying vec2 uv;\n%s\n", fragment));
}

void desk_paint(Desk *desk, const char *pack, const char *color) {
    const char *path = scratch_path(&desk->scratch, arena_printf(&desk->scratch.arena, "%s/shaders/final.fsh", pack));
    const char *text =
        arena_printf(&desk->scratch.arena, "#version 120\nvoid main() {\n    gl_FragColor = %s;\n}\n", color);
    Diags *diags = diags_create();
    if (os_file_info(path).kind == FILE_MISSING)
        desk_write_pass(desk, pack, "final", "");
    assert_true(os_write_file(path, str_from(text), diags));
    diags_destroy(diags);
}

double desk_deadline(void) {
    return os_seconds() + PATIENCE_SECONDS;
}

void desk_pause(Desk *desk, double deadline, const char *condition, const char *file, int line) {
    usleep(10000);
    if (os_seconds() < deadline)
        return;
    ProgramResult seen = program_peek(&desk->program);
    print_error("waited in vain for %s\n%s%s", condition, seen.err.ptr, seen.out.ptr);
    program_result_free(&seen);
    _fail(file, line);
}

int desk_said(Desk *desk, const char *text) {
    ProgramResult seen = program_peek(&desk->program);
    int count = 0;
    for (const char *at = seen.err.ptr; (at = strstr(at, text)); at++)
        count++;
    program_result_free(&seen);
    return count;
}

bool desk_shows(const Desk *desk, int x, int y, uint32_t rgb) {
    uint32_t shown = display_pixel(&desk->display, x, y);
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(shown >> shift & 0xff) - (int)(rgb >> shift & 0xff)) > 2)
            return false;
    return true;
}

bool desk_picture_is(const Desk *desk, uint32_t rgb) {
    return desk_shows(desk, DESK_WIDTH - 2, 150, rgb);
}

static const char *printed(Desk *desk) {
    ProgramResult seen = program_peek(&desk->program);
    const char *text = str_copy(&desk->scratch.arena, text_str(&seen.out));
    program_result_free(&seen);
    return text;
}

const char *desk_command(Desk *desk, const char *key) {
    size_t before = strlen(printed(desk));
    desk_do(desk, "key", key);
    desk_await(desk, strchr(printed(desk) + before, '\n'));
    return printed(desk) + before;
}

static double next_number(char **text) {
    return strtod(*text + 1, text);
}

Pose desk_pose(Desk *desk) {
    const char *command = desk_command(desk, "c");
    char *position = strstr(command, "--pos ") + strlen("--pos"), *look = strstr(command, "--look ") + strlen("--look");
    Pose pose;
    pose.eye.x = next_number(&position);
    pose.eye.y = next_number(&position);
    pose.eye.z = next_number(&position);
    pose.yaw = (float)next_number(&look);
    pose.pitch = (float)next_number(&look);
    return pose;
}

const char *desk_export(Desk *desk, int count) {
    static const char prefix[] = "Saved screenshots/";
    desk_await(desk, desk_said(desk, prefix) >= count);
    ProgramResult seen = program_peek(&desk->program);
    const char *at = seen.err.ptr;
    for (int i = 0; i < count; i++)
        at = strstr(at, prefix) + strlen("Saved ");
    const char *path = scratch_path(&desk->scratch, str_copy(&desk->scratch.arena, (Str){at, strcspn(at, "\n")}));
    program_result_free(&seen);
    return path;
}

uint32_t image_rgb(const Image *image, int x, int y) {
    const uint8_t *pixel = image_at(image, x, y);
    return (uint32_t)pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}
