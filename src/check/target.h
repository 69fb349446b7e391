// Platforms to check a pack against, other than the driver at hand.
#pragma once

#include "base/mem.h"
#include "glsl/caps.h"

typedef struct CheckTarget CheckTarget;

// "macos" or "gl33". NULL for anything else.
const CheckTarget *check_target_find(const char *name);
// What the platform has, as far as `driver` can compile it. The result points into the arena and the driver's caps.
Caps check_target_caps(const CheckTarget *target, const Caps *driver, Arena *arena);
