// The window: walk around a world and work on a pack.
#pragma once

#include "scene/settings.h"

// Runs until the window is closed or a stop signal comes. Faults that keep it from opening go to `diags`; those met
// while it runs are printed as they happen.
Status viewer_run(const Settings *settings, Diags *diags);
