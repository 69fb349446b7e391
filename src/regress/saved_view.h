// Adds a view to a suite as a new shot.
#pragma once

#include "scene/settings.h"

// Keeps all that the file holds, or starts one. Returns the shot's name, "view-1" or the next that is free; or NULL.
const char *suite_append_view(const char *path, const Settings *view, Arena *arena, Diags *diags);
