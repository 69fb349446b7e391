// Settings in, frames out: a world, its resources and a pack, kept between frames and between shots.
#pragma once

#include "gl/context.h"
#include "pack/pack.h"
#include "render/inspect.h"
#include "render/terrain.h"
#include "scene/moment.h"

typedef struct Stage Stage;

// The context and the diagnostics must outlive the stage. NULL if the built-in data cannot be read.
Stage *stage_create(GlContext *context, Diags *diags);
void stage_destroy(Stage *stage);

// stage_create in two halves. Between them the caller makes the context, while other threads load the world and the
// resources that the first stage_load will ask for.
Stage *stage_begin(const Settings *settings, Diags *diags);
// False if those could not be read.
bool stage_attach(Stage *stage, GlContext *context);

// Applies the scene's presets, and loads only what differs from the last settings or has changed on disk.
// After a failure the stage still draws what it drew before.
Status stage_load(Stage *stage, const Settings *settings);
// Those in force, with the scene's presets and the pose filled in.
const Settings *stage_settings(const Stage *stage);

// What the settings describe.
Moment stage_moment(const Stage *stage);
// Draws the next frame. The observer may be NULL. A program is built when it is first drawn with, so this can fail.
Status stage_draw(Stage *stage, const Moment *moment, const FrameObserver *observer);
// Whether the last frame was the one before it again, with edited composite passes. Another should follow it.
bool stage_shows_preview(const Stage *stage);
// Forgets earlier frames, then draws the warm-up and the shot. With `check_nan`, the first NaN is reported as
// "nan-found" and the result is STATUS_DIFFERENT; the picture is still made. Warns with "not-settled" if the default
// warm-up was too short.
Status stage_shoot(Stage *stage, bool check_nan);
// How many frames stage_shoot draws.
int stage_shot_frames(const Stage *stage);

// The last whole frame, opaque. The caller frees it.
Image stage_picture(Stage *stage);
// Copies it to the window's framebuffer, and leaves that bound.
void stage_present(Stage *stage, int width, int height);

// The parts, for tools that look inside. Valid until the next stage_load.
typedef struct {
    const char *data_folder;
    Jobs *jobs;
    Blocks *blocks;
    Resources *resources;
    World *world;
    const Pack *pack;
    const Plan *plan;
    Terrain *terrain;
    Renderer *renderer;
} StageParts;

const StageParts *stage_parts(const Stage *stage);
