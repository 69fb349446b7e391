// What a file manager and a window manager do to a window, for a display that has neither.
#pragma once

#include "support/display.h"

// Drags files onto the one window that shows, and returns once it has taken them. The paths are absolute.
void desktop_drop(const VirtualDisplay *display, const char *const *paths);
// Returns the window, for desktop_restore.
unsigned long desktop_minimise(const VirtualDisplay *display);
void desktop_restore(const VirtualDisplay *display, unsigned long window);
