// All that lies over the picture: the row of tabs, and the order of the layers.
#pragma once

#include "viewer/state.h"

// Adds all that is open, and acts on what the user did to it.
void overlay_draw(Viewer *viewer);
