// Renders in the test's own process, with a pack that the test writes, and reads the buffers back.
#pragma once

#include "stage/stage.h"
#include "support/schematic.h"

typedef struct {
    Scratch scratch;
    Diags *diags;
    GlContext *context;
    Stage *stage;
    Settings settings;
    int pack_count, world_count;
} Studio;

// cmocka's group set-up and tear-down: one context serves a whole file.
int studio_open(void **state);
int studio_close(void **state);
#define STUDIO_TEST(name)                                                                                              \
    static void name##_body(Studio *studio);                                                                           \
    static void name(void **state) {                                                                                   \
        name##_body(studio_reset(*state));                                                                             \
    }                                                                                                                  \
    static void name##_body(Studio *studio)

// An empty pack, 64x64, looking straight down from 8.5,4,8.5 at a 16x16 stone floor whose top is at y = 1.
Studio *studio_reset(Studio *studio);
void studio_set(Studio *studio, const char *key, const char *value);
void studio_world(Studio *studio, const Fill *fills);
// Writes a file into the pack's shaders/ folder.
void studio_file(Studio *studio, const char *name, const char *text);
// Writes a fragment shader after "#version 330 compatibility", with a vertex shader that gives it `vec2 uv`.
void studio_pass(Studio *studio, const char *program, const char *fragment);

Status studio_try(Studio *studio);
// Fails on any warning or error.
void studio_shoot(Studio *studio);
// From the top left.
vec4s studio_probe(Studio *studio, const char *buffer, int x, int y);
vec4s studio_center(Studio *studio, const char *buffer);

#define assert_vec4(actual, x, y, z, w, tolerance)                                                                     \
    check_vec4((actual), (vec4s){{x, y, z, w}}, (tolerance), __FILE__, __LINE__)
void check_vec4(vec4s actual, vec4s expected, double tolerance, const char *file, int line);
