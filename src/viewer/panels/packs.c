// The list of packs, and the resource packs and world that were dropped in.
#include "viewer/panels/panels.h"

#include "base/array.h"
#include "base/path.h"
#include "viewer/actions.h"

static const char *file_name(Ui *ui, const char *path) {
    return str_copy(&ui->arena, path_name(path));
}

static void list_packs(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    const Session *session = &viewer->session;
    array_each (pack, viewer->catalog.packs) {
        bool current = strcmp(*pack, session->settings.pack) == 0, is_file = strchr(*pack, '/');
        bool broken = current && diags_count(session->fault) > 0;
        Control control = {
            .label = file_name(ui, *pack),
            .value = broken                                    ? "does not build"
                     : current                                 ? "✓"
                     : strcmp(*pack, session->other.pack) == 0 ? "K"
                                                               : "",
            .value_color = broken    ? COLOR_BAD
                           : current ? COLOR_TEXT
                                     : COLOR_FAINT,
            .hint = is_file                      ? *pack
                    : strcmp(*pack, "none") == 0 ? "The game's plain look"
                                                 : "Built in",
            .chosen = current,
        };
        if (ui_button(ui, control))
            action_choose_pack(viewer, *pack);
    }
}

static void list_resources(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    const char **resources = viewer->session.settings.resources;
    if (arrlen(resources) > 0)
        ui_heading(ui, "Resource packs");
    array_each (path, resources) {
        Control control = {file_name(ui, *path), "Remove", *path, .value_color = COLOR_FAINT};
        if (ui_button(ui, control))
            action_remove_resources(viewer, *path);
    }
}

void panel_packs(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    panel_begin(viewer, 220);
    ui_heading(ui, "Shader packs");
    list_packs(viewer);
    list_resources(viewer);
    ui_paragraph(
        ui, COLOR_FAINT,
        "Drop a pack onto the window, or put it in shaderpacks/. N takes the next; K flips between the last two.");
}
