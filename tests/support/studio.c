#include "support/studio.h"

#include <stdlib.h>

int studio_open(void **state) {
    Studio *studio = *state = MEM_NEW(Studio);
    studio->scratch = scratch_create();
    studio->diags = diags_create();
    studio->context = gl_context_headless(studio->diags);
    studio->stage = studio->context ? stage_create(studio->context, studio->diags) : NULL;
    assert_clean(studio->diags);
    return 0;
}

int studio_close(void **state) {
    Studio *studio = *state;
    settings_free(&studio->settings);
    stage_destroy(studio->stage);
    gl_context_destroy(studio->context);
    diags_destroy(studio->diags);
    scratch_destroy(&studio->scratch);
    free(studio);
    return 0;
}

static const char *in_pack(Studio *studio, const char *path) {
    return arena_printf(&studio->scratch.arena, "pack%d/%s", studio->pack_count, path);
}

Studio *studio_reset(Studio *studio) {
    diags_clear(studio->diags);
    settings_free(&studio->settings);
    studio->settings = settings_default();
    studio->pack_count++;
    studio_file(studio, "shaders.properties", "");
    studio_set(studio, "pack", scratch_path(&studio->scratch, in_pack(studio, "")));
    studio_set(studio, "size", "64x64");
    studio_set(studio, "distance", "2");
    studio_set(studio, "pos", "8.5,4,8.5");
    studio_set(studio, "look", "180,90");
    studio_world(studio, (Fill[]){{"stone", {0, 0, 0}, {15, 0, 15}}, {0}});
    return studio;
}

void studio_set(Studio *studio, const char *key, const char *value) {
    settings_set(&studio->settings, key, value, (SettingOrigin){0}, studio->diags);
    assert_null(diags_find(studio->diags, "setting-unknown"));
    assert_null(diags_find(studio->diags, "setting-invalid"));
}

void studio_world(Studio *studio, const Fill *fills) {
    const char *name = arena_printf(&studio->scratch.arena, "world%d.schem", studio->world_count++);
    studio_set(studio, "world", scratch_schematic(&studio->scratch, name, fills));
}

void studio_file(Studio *studio, const char *name, const char *text) {
    scratch_write(&studio->scratch, in_pack(studio, arena_printf(&studio->scratch.arena, "shaders/%s", name)), text);
}

void studio_pass(Studio *studio, const char *program, const char *fragment) {
    Arena *arena = &studio->scratch.arena;
    studio_file(studio, arena_printf(arena, "%s.vsh", program),
                "#version 330 compatibility\n"
                "out vec2 uv;\n"
                "void main() { gl_Position = ftransform(); uv = gl_MultiTexCoord0.xy; }\n");
    studio_file(studio, arena_printf(arena, "%s.fsh", program),
                arena_printf(arena, "#version 330 compatibility\nin vec2 uv;\n%s\n", fragment));
}

Status studio_try(Studio *studio) {
    Status status = stage_load(studio->stage, &studio->settings);
    return status == STATUS_OK ? stage_shoot(studio->stage, true) : status;
}

void studio_shoot(Studio *studio) {
    Status status = studio_try(studio);
    assert_clean(studio->diags);
    assert_int_equal(status, STATUS_OK);
}

// Negative coordinates mean the middle.
vec4s studio_probe(Studio *studio, const char *buffer, int x, int y) {
    FloatImage image;
    assert_true(renderer_read_buffer(stage_parts(studio->stage)->renderer, buffer, &image));
    vec4s value;
    memcpy(value.raw, float_image_at(&image, x < 0 ? image.width / 2 : x, y < 0 ? image.height / 2 : y), sizeof value);
    float_image_free(&image);
    return value;
}

vec4s studio_center(Studio *studio, const char *buffer) {
    return studio_probe(studio, buffer, -1, -1);
}

void check_vec4(vec4s actual, vec4s expected, double tolerance, const char *file, int line) {
    static const char *const NAMES[] = {"x", "y", "z", "w"};
    for (int i = 0; i < 4; i++)
        check_near(actual.raw[i], expected.raw[i], tolerance, NAMES[i], file, line);
}
