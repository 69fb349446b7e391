#include "viewer/actions.h"

#include "base/array.h"
#include "base/os.h"
#include "viewer/first_run.h"

static const double HOTBAR_SECONDS = 2.5;

void action_open_panel(Viewer *viewer, Panel panel) {
    Window *window = &viewer->window;
    if (viewer->panel == PANEL_NONE)
        viewer->recaptures = window->captured;
    if (viewer->panel == PANEL_HELP)
        help_note_seen();
    if (panel == PANEL_PACKS)
        catalog_refresh(&viewer->catalog, viewer_parts(viewer)->data_folder, viewer->session.settings.pack);
    viewer->hides_overlay &= panel == PANEL_NONE;
    viewer->panel = panel;
    window_capture(window, panel == PANEL_NONE && viewer->recaptures);
}

void action_choose_pack(Viewer *viewer, const char *name) {
    catalog_point_at(&viewer->catalog, name);
    session_choose_pack(&viewer->session, name);
    viewer->menu_depth = 0;
    viewer->pages[PANEL_OPTIONS] = (UiPage){0};
}

void action_hold(Viewer *viewer, const char *item) {
    viewer->hand.len = 0;
    text_append(&viewer->hand, str_from(item));
    viewer->moment.hand = viewer->hand.ptr;
    viewer->needs_frame = true;
}

void action_choose_slot(Viewer *viewer, int slot) {
    viewer->hotbar.chosen = slot;
    viewer->hotbar_until = os_seconds() + HOTBAR_SECONDS;
    if (strcmp(viewer->hand.ptr, "none") != 0)
        action_hold(viewer, block_short_name(viewer_parts(viewer)->blocks, viewer->hotbar.slots[slot]));
}

static void forget_place(Settings *settings) {
    settings_reset(settings, "scene");
    settings_reset(settings, "pos");
    settings_reset(settings, "look");
}

void action_go_to_scene(Viewer *viewer, const char *scene) {
    static const char *const replaced[] = {"world", "dimension", "time", "weather"};
    Settings *settings = session_change(&viewer->session, VIEW_WHOLE);
    forget_place(settings);
    for (size_t i = 0; i < COUNT_OF(replaced); i++)
        settings_reset(settings, replaced[i]);
    session_set(&viewer->session, VIEW_WHOLE, "scene", scene);
}

void action_go_to_dimension(Viewer *viewer, Dimension dimension) {
    forget_place(session_change(&viewer->session, VIEW_POSE));
    session_set(&viewer->session, VIEW_POSE, "dimension", dimension_name(dimension));
}

void action_remove_resources(Viewer *viewer, const char *path) {
    const char **resources = session_change(&viewer->session, VIEW_KEPT)->resources;
    for (ptrdiff_t i = arrlen(resources) - 1; i >= 0; i--)
        if (strcmp(resources[i], path) == 0)
            arrdel(resources, i);
}

void action_drop(Viewer *viewer, const char *path) {
    Session *session = &viewer->session;
    Diags *diags = diags_create();
    const char *key = catalog_setting_for(path, diags);
    if (!key) {
        notices_report(&viewer->notices, diags, 0);
    } else if (strcmp(key, "pack") == 0) {
        action_choose_pack(viewer, path);
    } else if (strcmp(key, "world") == 0) {
        action_go_to_dimension(viewer, DIMENSION_OVERWORLD);
        session_set(session, VIEW_KEPT, key, path);
    } else {
        action_remove_resources(viewer, path);
        session_set(session, VIEW_KEPT, key, path);
    }
    diags_destroy(diags);
}

void action_click_in_world(Viewer *viewer, int button) {
    const StageParts *parts = viewer_parts(viewer);
    Hotbar *hotbar = &viewer->hotbar;
    Hit hit;
    if (!viewer_aim(viewer, VIEWER_REACH, &hit))
        return;
    if (button == GLFW_MOUSE_BUTTON_LEFT) {
        building_break(parts, hit);
        viewer->edited = true;
    } else if (button == GLFW_MOUSE_BUTTON_RIGHT) {
        viewer->edited |= building_place(parts, hit, &viewer->player, hotbar->slots[hotbar->chosen]);
    } else if (button == GLFW_MOUSE_BUTTON_MIDDLE) {
        hotbar->slots[hotbar->chosen] = world_sample(parts->world, hit.cell).state;
        action_choose_slot(viewer, hotbar->chosen);
    }
    viewer->needs_frame = true;
}
