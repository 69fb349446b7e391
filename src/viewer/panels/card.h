// The open panel's card, and the hint beside it.
#pragma once

#include "viewer/state.h"

enum { TAB_BAR_HEIGHT = UI_ROW + 2 };

// Opens it below the tabs.
void panel_begin(Viewer *viewer, int width);
// Returns where it ends at the right, or 0 if it leaves no room there.
int panel_end(Viewer *viewer);
