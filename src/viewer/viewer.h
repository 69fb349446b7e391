// The window: walk around a world and work on a pack.
#pragma once

#include "scene/settings.h"

// Runs until the window is closed or a stop signal comes. Faults that keep it from opening go to `diags`; those met
// while it runs are printed as they happen.
Status viewer_run(const Settings *settings, Diags *diags);

// The same in steps.
typedef struct Viewer Viewer;

// On failure *out is NULL.
Status viewer_open(const Settings *settings, Diags *diags, Viewer **out);
void viewer_close(Viewer *viewer);
// Fails only if the pack that the window started with does not build.
Status viewer_frame(Viewer *viewer);
