// The overlay: one file a panel.
#pragma once

#include "viewer/state.h"

enum { TAB_BAR_HEIGHT = UI_ROW + 2 };

typedef struct {
    const char *title;
    int key; // GLFW's codes for letters are their capitals
    // Opens its card with panel_begin, and fills it.
    void (*fill)(Viewer *viewer);
} PanelInfo;

// From PANEL_PACKS on.
const PanelInfo *panel_info(Panel panel);
// Adds all that is open, and acts on what the user did to it.
void panels_draw(Viewer *viewer);
// The card below the tabs.
void panel_begin(Viewer *viewer, int width);

void panel_packs(Viewer *viewer);
void panel_options(Viewer *viewer);
void panel_scene(Viewer *viewer);
void panel_blocks(Viewer *viewer);
void panel_inspector(Viewer *viewer);
void panel_uniforms(Viewer *viewer);
void panel_timing(Viewer *viewer);
void panel_help(Viewer *viewer);

// Opens the help at the first start, and only mentions it after that.
void panel_help_greet(Viewer *viewer);
void panel_help_note_seen(Viewer *viewer);

// Those without a tab.
void panel_inspected_buffer(Viewer *viewer);
void panel_inspected_value(Viewer *viewer);
void panel_hotbar(Viewer *viewer);
void panel_debug(Viewer *viewer, int top);
// Faults, notices and progress, to the right of `left`.
void panel_status(Viewer *viewer, int left);
void panel_splash(Ui *ui, const char *pack);
