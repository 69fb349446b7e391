// The row of tabs, the order in which the layers lie, and the hint beside the open panel.
#include "viewer/panels/panels.h"

#include "base/os.h"
#include "viewer/ui/font.h"

enum { HINT_WIDTH = 210, NARROWEST_HINT = 130, HINT_STRIP = 64 };

static const PanelInfo panels[PANEL_COUNT] = {
    [PANEL_PACKS] = {"Packs", GLFW_KEY_O, panel_packs},
    [PANEL_OPTIONS] = {"Options", GLFW_KEY_M, panel_options},
    [PANEL_SCENE] = {"Scene", GLFW_KEY_G, panel_scene},
    [PANEL_BLOCKS] = {"Blocks", GLFW_KEY_E, panel_blocks},
    [PANEL_INSPECTOR] = {"Buffers", GLFW_KEY_I, panel_inspector},
    [PANEL_UNIFORMS] = {"Uniforms", GLFW_KEY_U, panel_uniforms},
    [PANEL_TIMING] = {"Timing", GLFW_KEY_T, panel_timing},
    [PANEL_HELP] = {"Help", GLFW_KEY_H, panel_help},
};

const PanelInfo *panel_info(Panel panel) {
    return &panels[panel];
}

static bool has_room_beside(const Ui *ui, int right) {
    return ui->width - right - 2 * UI_MARGIN >= NARROWEST_HINT;
}

void panel_begin(Viewer *viewer, int width) {
    Ui *ui = &viewer->ui;
    int top = TAB_BAR_HEIGHT + UI_MARGIN, below = has_room_beside(ui, UI_MARGIN + width) ? 0 : HINT_STRIP;
    ui_card_begin(ui, (Rect){UI_MARGIN, top, width, ui->height - top - UI_MARGIN - below}, COLOR_CARD,
                  &viewer->pages[viewer->panel]);
}

static void draw_hint(Ui *ui, Rect card) {
    int right = card.x + card.width + UI_MARGIN, bottom = card.y + card.height + UI_MARGIN;
    Rect place = has_room_beside(ui, right - UI_MARGIN)
                     ? (Rect){right, card.y, HINT_WIDTH, ui->height - card.y - UI_MARGIN}
                     : (Rect){card.x, bottom, card.width, ui->height - bottom};
    const char *hint = ui->hint;
    ui_card_begin(ui, place, COLOR_CONTROL, NULL);
    ui_paragraph(ui, COLOR_TEXT, hint);
    ui_card_end(ui);
}

// Returns the tab that was clicked, or PANEL_NONE.
static Panel draw_tabs(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    Panel clicked = PANEL_NONE;
    bool shows_keys = ui->width >= 460;
    Rect tab = {0, 0, ui->width, TAB_BAR_HEIGHT};
    sketch_fill(ui->sketch, (Rect){0, 0, ui->width + 1, TAB_BAR_HEIGHT}, COLOR_CARD);
    ui_points_at(ui, tab);
    for (Panel panel = PANEL_PACKS; panel < PANEL_COUNT; panel++, tab.x += tab.width) {
        Str title = str_from(panels[panel].title), key = {ui_format(ui, " %c", panels[panel].key), shows_keys ? 2 : 0};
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

// Returns where the card ends at the right.
static int draw_open_panel(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    panels[viewer->panel].fill(viewer);
    Rect card = ui_card_end(ui);
    if (ui->hint)
        draw_hint(ui, card);
    return has_room_beside(ui, card.x + card.width) && viewer->panel != PANEL_HELP ? card.x + card.width : 0;
}

void panels_draw(Viewer *viewer) {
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
