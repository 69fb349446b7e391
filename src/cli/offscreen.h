// A stage with no window, for the commands that render.
#pragma once

#include "cli/command.h"
#include "stage/stage.h"

typedef struct {
    GlContext *context;
    Stage *stage;
} Offscreen;

// Loads the call's settings, and adds "renderer" and "gl_version" to its result. Close it even after a failure.
Status offscreen_open(Invocation *call, Offscreen *out);
void offscreen_close(Offscreen *offscreen);
