// Who the driver is, and what it can do.
#pragma once

#include "base/mem.h"
#include "glsl/caps.h"

// Of the current context, which must outlive them.
Caps driver_caps(Arena *arena);
// As gl_context_family.
const char *driver_family(const Caps *caps);
