// Looking inside a renderer: passes, buffers and uniforms.
#pragma once

#include "base/image.h"
#include "scene/uniforms.h"

typedef struct Renderer Renderer;

// Told of each pass as it ends, while the buffers hold what it left.
typedef struct {
    void (*after_pass)(void *context, Renderer *renderer, const char *pass);
    void *context;
    bool timed; // measure each pass
} FrameObserver;

typedef struct {
    const char *name;
    double ms; // on the GPU, from the latest timed frame whose result has arrived
} PassRecord;

// The passes of the last frame, in the order run.
const PassRecord *renderer_passes(const Renderer *renderer, size_t *count);

// The buffers that this pack has, as an stb_ds array: "colortex0", "depthtex1", "shadowtex0", "shadowcolor0".
const char **renderer_buffer_names(const Renderer *renderer, Arena *arena);
// Whether any pack could have a buffer of this name.
bool is_buffer_name(const char *name);
// Raw values. Old names such as "gaux1" work, and "final" is the picture. False if the pack has no such buffer.
bool renderer_read_buffer(Renderer *renderer, const char *name, FloatImage *out);
// The exact values at a pixel inside a buffer that has been read. False unless its format is an integer one.
bool renderer_read_integer_pixel(Renderer *renderer, const char *name, int x, int y, int64_t out[4]);

typedef struct {
    char buffer[16];
    int x, y; // from the top left
} NanSite;

// Searches the float buffers that have been drawn to since the last search.
bool renderer_find_nan(Renderer *renderer, NanSite *site);

typedef struct {
    const char *name;
    UniformType type;
    const void *value;
    bool custom;
} LiveUniform;

// The host's and the pack's own, as an stb_ds array. The values are valid until the pack changes.
LiveUniform *renderer_uniforms(const Renderer *renderer);
