// What leaves the window: screenshots, buffers, and the view as a command or as a shot of a suite.
#pragma once

#include "viewer/state.h"

void export_screenshot(Viewer *viewer);
void export_buffer(Viewer *viewer, bool raw);
void export_command(Viewer *viewer);
void export_view(Viewer *viewer);
