#include "viewer/panels/overlay.h"

#include "base/os.h"
#include "viewer/actions.h"
#include "viewer/keys.h"
#include "viewer/panels/panels.h"
#include "viewer/ui/font.h"

// Returns the tab that was clicked, or PANEL_NONE.
static Panel draw_tabs(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    Panel clicked = PANEL_NONE;
    bool shows_keys = ui->width >= 460;
    Rect tab = {0, 0, ui->width, TAB_BAR_HEIGHT};
    sketch_fill(ui->sketch, (Rect){0, 0, ui->width + 1, TAB_BAR_HEIGHT}, COLOR_CARD);
    ui_points_at(ui, tab);
    for (Panel panel = PANEL_PACKS; panel < PANEL_COUNT; panel++, tab.x += tab.width) {
        PanelKey named = panel_key(panel);
        Str title = str_from(named.title), key = {ui_format(ui, " %c", named.key), shows_keys ? 2 : 0};
        tab.width = font_width(title) + font_width(key) + 2 * UI_PADDING + 2;
        bool hot = ui_points_at(ui, tab), open = panel == viewer->panel;
        if (hot || open)
            sketch_fill(ui->sketch, tab, hot ? COLOR_HOT : COLOR_CONTROL);
        if (open)
            sketch_fill(ui->sketch, (Rect){tab.x, TAB_BAR_HEIGHT - 1, tab.width, 1}, COLOR_ACCENT);
        int x = sketch_text(ui->sketch, tab.x + UI_PADDING, 5, open ? COLOR_ACCENT : COLOR_TEXT, title);
        sketch_text(ui->sketch, x, 5, 0x6b7488ff, key);
        clicked = hot && ui->input.clicked ? panel : clicked;
    }
    return clicked;
}

static void draw_crosshair(Ui *ui) {
    int x = ui->width / 2, y = ui->height / 2;
    for (int edge = 1; edge >= 0; edge--) {
        Color color = edge ? 0x00000050 : 0xffffffff;
        sketch_fill(ui->sketch, (Rect){x - 3 - edge, y - edge, 7 + 2 * edge, 1 + 2 * edge}, color);
        sketch_fill(ui->sketch, (Rect){x - edge, y - 3 - edge, 1 + 2 * edge, 7 + 2 * edge}, color);
    }
}

static int draw_open_panel(Viewer *viewer) {
    static void (*const fillers[PANEL_COUNT])(Viewer *) = {
        [PANEL_PACKS] = panel_packs,   [PANEL_OPTIONS] = panel_options,     [PANEL_SCENE] = panel_scene,
        [PANEL_BLOCKS] = panel_blocks, [PANEL_INSPECTOR] = panel_inspector, [PANEL_UNIFORMS] = panel_uniforms,
        [PANEL_TIMING] = panel_timing, [PANEL_HELP] = panel_help,
    };
    fillers[viewer->panel](viewer);
    return panel_end(viewer);
}

void overlay_draw(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    panel_inspected_buffer(viewer);
    if (viewer->hides_overlay)
        return;
    bool has_tabs = viewer->panel != PANEL_NONE && viewer->panel != PANEL_HELP;
    if (viewer->window.captured)
        draw_crosshair(ui);
    if (viewer->shows_debug)
        panel_debug(viewer, has_tabs ? TAB_BAR_HEIGHT : 0);
    if (viewer->panel == PANEL_NONE && os_seconds() < viewer->hotbar_until)
        panel_hotbar(viewer);
    panel_status(viewer, viewer->panel > PANEL_BAR ? draw_open_panel(viewer) : 0);
    Panel clicked = has_tabs ? draw_tabs(viewer) : PANEL_NONE;
    panel_inspected_value(viewer);
    if (clicked != PANEL_NONE) {
        action_open_panel(viewer, clicked == viewer->panel ? PANEL_BAR : clicked);
    } else if (ui->input.clicked && !ui->covers_pointer) {
        viewer->recaptures = true;
        action_open_panel(viewer, PANEL_NONE);
    }
}
