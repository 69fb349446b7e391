// The parts of the overlay: one file a panel.
#pragma once

#include "viewer/panels/card.h"

// Each opens its card and fills it, and leaves it for panel_end.
void panel_packs(Viewer *viewer);
void panel_options(Viewer *viewer);
void panel_scene(Viewer *viewer);
void panel_blocks(Viewer *viewer);
void panel_inspector(Viewer *viewer);
void panel_uniforms(Viewer *viewer);
void panel_timing(Viewer *viewer);
void panel_help(Viewer *viewer);

// Those without a tab.
void panel_inspected_buffer(Viewer *viewer);
void panel_inspected_value(Viewer *viewer);
void panel_hotbar(Viewer *viewer);
void panel_debug(Viewer *viewer, int top);
// Faults, notices and progress, to the right of `left`.
void panel_status(Viewer *viewer, int left);
void panel_splash(Ui *ui, const char *pack);
