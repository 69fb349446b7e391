// The whole of a running window, shared by the files that make it up.
#pragma once

#include "viewer/ui/widgets.h"

#include "viewer/building.h"
#include "viewer/catalog.h"
#include "viewer/clock.h"
#include "viewer/inspector.h"
#include "viewer/session.h"
#include "viewer/window.h"

typedef enum {
    PANEL_NONE,
    PANEL_BAR, // only the row of tabs
    PANEL_PACKS,
    PANEL_OPTIONS,
    PANEL_SCENE,
    PANEL_BLOCKS,
    PANEL_INSPECTOR,
    PANEL_UNIFORMS,
    PANEL_TIMING,
    PANEL_HELP,
    PANEL_COUNT,
} Panel;

enum { MENU_DEPTH_LIMIT = 16, FRAME_HISTORY = 120, VIEWER_REACH = 6 };

// A step down the options menu. It holds no pointer, because the menu is made anew when the pack changes.
typedef struct {
    int entry; // on the screen above
    UiPage parent_page;
} MenuStep;

typedef struct Viewer {
    GlContext *context;
    Window window;
    Session session;
    Notices notices;
    Catalog catalog;

    Player player;
    Clock clock;
    Moment moment;
    Text hand;
    Hotbar hotbar;
    bool sprinting, edited;
    int last_key; // to see double taps
    double last_key_time;

    Inspector inspector;
    bool needs_frame; // even if paused
    bool wants_screenshot;
    bool idle;        // the last frame drew nothing new
    bool loading;     // the world or its meshes are still coming after a load
    bool world_shown; // it has once been whole
    bool proven;      // from now on a fault is shown, rather than ending the program
    double frame_started;
    float frame_ms[FRAME_HISTORY]; // a ring
    size_t frames;

    Ui ui;
    Panel panel;
    UiPage pages[PANEL_COUNT];
    bool recaptures; // closing the panel gives the mouse back to the view
    bool shows_debug, hides_overlay;
    double hotbar_until;
    MenuStep menu_path[MENU_DEPTH_LIMIT];
    int menu_depth;
    UiPage next_menu_page;
    bool turns_menu_page;
    const char **scenes; // stb_ds array
    GLuint icon_atlas;   // made when first needed
    Arena arena;
} Viewer;

static inline const StageParts *viewer_parts(const Viewer *viewer) {
    return stage_parts(viewer->session.stage);
}

bool viewer_aim(const Viewer *viewer, double reach, Hit *hit);
// 0..1
float viewer_progress(const Viewer *viewer);
