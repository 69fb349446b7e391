// The game's keys where it has them, and Iris's for packs.
#include "viewer/keys.h"

#include "viewer/actions.h"
#include "viewer/exports.h"

static void toggle_flight(Viewer *viewer) {
    player_toggle_flight(&viewer->player);
}

static void next_pack(Viewer *viewer) {
    Catalog *catalog = &viewer->catalog;
    catalog_refresh(catalog, viewer_parts(viewer)->data_folder, viewer->session.settings.pack);
    action_choose_pack(viewer, catalog_next(catalog, viewer->session.settings.pack));
}

static void flip_pack(Viewer *viewer) {
    catalog_point_at(&viewer->catalog, viewer->session.other.pack);
    session_flip_pack(&viewer->session);
}

static void reload(Viewer *viewer) {
    session_change(&viewer->session, VIEW_KEPT);
}

static void toggle_pause(Viewer *viewer) {
    viewer->clock.paused = !viewer->clock.paused;
}

static void step_frame(Viewer *viewer) {
    viewer->clock.paused = viewer->clock.steps = true;
}

static void next_weather(Viewer *viewer) {
    viewer->clock.weather = (Weather)ring_step((int)viewer->clock.weather, 1, WEATHER_THUNDER + 1);
    notices_say(&viewer->notices, "Weather: %s", weather_name(viewer->clock.weather));
}

static void toggle_overlay(Viewer *viewer) {
    action_open_panel(viewer, PANEL_NONE);
    viewer->hides_overlay = !viewer->hides_overlay;
    viewer->needs_frame = true;
}

static void take_screenshot(Viewer *viewer) {
    viewer->wants_screenshot = true;
}

static void toggle_debug(Viewer *viewer) {
    viewer->shows_debug = !viewer->shows_debug;
}

static void toggle_fullscreen(Viewer *viewer) {
    window_toggle_fullscreen(&viewer->window);
}

static const KeyBinding bindings[] = {
    {.help = "Move"},
    {"Click", .help = "Look around"},
    {"Esc", .help = "Free the mouse"},
    {"WASD", .help = "Walk; Ctrl sprints"},
    {"Space", .help = "Jump, swim, rise"},
    {"Shift", .help = "Sneak, sink"},
    {"F", "Fly; or Space twice", GLFW_KEY_F, .act = toggle_flight},
    {.help = "Build"},
    {"Left", .help = "Break a block"},
    {"Right", .help = "Place; middle picks"},
    {"1-9", .help = "Choose a block"},
    {.help = "Time"},
    {"[ ]", .help = "Earlier, later"},
    {"P", "Pause", GLFW_KEY_P, .act = toggle_pause},
    {".", "Step one frame", GLFW_KEY_PERIOD, step_frame, .repeats = true},
    {"Y", "Next weather", GLFW_KEY_Y, .act = next_weather},
    {.help = "Packs"},
    {"N", "Next pack", GLFW_KEY_N, .act = next_pack},
    {"K", "Flip between two", GLFW_KEY_K, .act = flip_pack},
    {"R", "Reload", GLFW_KEY_R, .act = reload},
    {"V", "Add view to suite", GLFW_KEY_V, .act = export_view},
    {"C", "Copy shot command", GLFW_KEY_C, .act = export_command},
    {.help = "Window"},
    {"F1", "Hide overlay, hand", GLFW_KEY_F1, .act = toggle_overlay},
    {"F2", "Screenshot", GLFW_KEY_F2, .act = take_screenshot},
    {"F3", "Debug screen", GLFW_KEY_F3, .act = toggle_debug},
    {"F11", "Fullscreen", GLFW_KEY_F11, .act = toggle_fullscreen},
};

const KeyBinding *key_binding(size_t index) {
    return index < COUNT_OF(bindings) ? &bindings[index] : NULL;
}

PanelKey panel_key(Panel panel) {
    static const PanelKey keys[PANEL_COUNT] = {
        [PANEL_PACKS] = {"Packs", GLFW_KEY_O},       [PANEL_OPTIONS] = {"Options", GLFW_KEY_M},
        [PANEL_SCENE] = {"Scene", GLFW_KEY_G},       [PANEL_BLOCKS] = {"Blocks", GLFW_KEY_E},
        [PANEL_INSPECTOR] = {"Buffers", GLFW_KEY_I}, [PANEL_UNIFORMS] = {"Uniforms", GLFW_KEY_U},
        [PANEL_TIMING] = {"Timing", GLFW_KEY_T},     [PANEL_HELP] = {"Help", GLFW_KEY_H},
    };
    return keys[panel];
}
