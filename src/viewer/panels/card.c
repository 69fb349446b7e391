#include "viewer/panels/card.h"

enum { HINT_WIDTH = 210, NARROWEST_HINT = 130, HINT_STRIP = 64 };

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

int panel_end(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    Rect card = ui_card_end(ui);
    if (ui->hint)
        draw_hint(ui, card);
    return has_room_beside(ui, card.x + card.width) && viewer->panel != PANEL_HELP ? card.x + card.width : 0;
}
