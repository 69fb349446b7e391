// Sits at the real window: presses keys with xdotool, and watches the screen and the terminal.
#pragma once

#include "base/geometry.h"
#include "base/image.h"
#include "support/display.h"
#include "support/schematic.h"

enum { DESK_WIDTH = 400, DESK_HEIGHT = 240 };

typedef struct {
    VirtualDisplay display;
    Scratch scratch; // the program's working directory and home
    Process program;
    Hardship hardship; // for this test's launches
} Desk;

// cmocka's set-up and tear-down, for the group and for each test. The tear-down checks that SIGTERM ends it cleanly.
int desk_open(void **state);
int desk_close(void **state);
int desk_tidy(void **state);
#define DESK_TEST(name) STATE_TEST(name, Desk *desk)
#define desk_test(name) cmocka_unit_test_teardown(name, desk_tidy)

// Starts the window on these blocks, with no hand and a short distance unless the arguments say otherwise.
void desk_launch(Desk *desk, const Fill *fills, const char *const *arguments);
// The same, and waits for its first frame.
void desk_start(Desk *desk, const Fill *fills, const char *const *arguments);
// Runs voxshade in the same folder.
ProgramResult desk_run(Desk *desk, const char *const *arguments);
void desk_xdotool(Desk *desk, const char *const *arguments);
#define desk_do(desk, ...) desk_xdotool((desk), WORDS(__VA_ARGS__))

// Writes a fullscreen program into a pack in the scratch folder. The fragment shader is given `vec2 uv`.
void desk_write_pass(Desk *desk, const char *pack, const char *program, const char *fragment);
// Saves a final program of one colour as editors do: beside the file, and then renamed over it.
void desk_paint(Desk *desk, const char *pack, const char *color);

// Looks until the condition holds, and fails after a generous time.
#define desk_await(desk, condition)                                                                                    \
    for (double deadline = desk_deadline(); !(condition);)                                                             \
    desk_pause((desk), deadline, #condition, __FILE__, __LINE__)
double desk_deadline(void);
void desk_pause(Desk *desk, double deadline, const char *condition, const char *file, int line);

// How often the text has appeared on standard error.
int desk_said(Desk *desk, const char *text);
// Whether each channel of a pixel on the screen is within 2 of 0xRRGGBB.
bool desk_shows(const Desk *desk, int x, int y, uint32_t rgb);
// The same, at a place that is clear of the panels at the left and the notices at the bottom.
bool desk_picture_is(const Desk *desk, uint32_t rgb);
// Presses the key that prints the view as a command. The text lives in the scratch arena.
const char *desk_command(Desk *desk, const char *key);
Pose desk_pose(Desk *desk);
// The path of the newest file that the window saved into screenshots/, once there are this many.
const char *desk_export(Desk *desk, int count);
uint32_t image_rgb(const Image *image, int x, int y);
