// The keys, in three columns.
#include "viewer/panels/panels.h"

#include "viewer/keys.h"

#include <math.h>

enum { CARD_WIDTH = 440, SHEET_HEIGHT = 14 * UI_LINE, LAST_HEADING_Y = 9 * UI_LINE, SECTION_GAP = 5 };

// Each one's share of the card's width, and the room for its keys.
static const struct { int percent, keys_width; } columns[] = {{37, 36}, {32, 20}, {31, 24}};

typedef struct {
    Rect area;
    size_t column;
    int x, y; // within the area
} Sheet;

static int column_width(const Sheet *sheet) {
    return sheet->area.width * columns[sheet->column].percent / 100;
}

// A heading has no keys. It starts a new column when the one before it is nearly full.
static void add_line(Ui *ui, Sheet *sheet, const char *keys, const char *help) {
    if (!keys && sheet->y > LAST_HEADING_Y && sheet->column + 1 < COUNT_OF(columns)) {
        sheet->x += column_width(sheet);
        sheet->y = 0;
        sheet->column++;
    }
    sheet->y += !keys && sheet->y > 0 ? SECTION_GAP : 0;
    int x = sheet->area.x + sheet->x, y = sheet->area.y + sheet->y,
        indent = keys ? columns[sheet->column].keys_width : 0;
    ui_text(ui, (Rect){x, y, indent, UI_LINE}, ALIGN_LEFT, COLOR_CHANGED, keys);
    ui_text(ui, (Rect){x + indent, y, column_width(sheet) - indent, UI_LINE}, ALIGN_LEFT,
            keys ? COLOR_TEXT : COLOR_ACCENT, help);
    sheet->y += UI_LINE;
}

// At the top, where it hides sky rather than land.
void panel_help(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    int left = (int)fmax(UI_MARGIN, (ui->width - CARD_WIDTH) / 2.0);
    ui_card_begin(ui, (Rect){left, UI_MARGIN, CARD_WIDTH, ui->height - 2 * UI_MARGIN}, COLOR_CARD,
                  &viewer->pages[PANEL_HELP]);
    Sheet sheet = {.area = ui_cell(ui, SHEET_HEIGHT)};
    const KeyBinding *binding;
    for (size_t i = 0; (binding = key_binding(i)); i++)
        add_line(ui, &sheet, binding->keys, binding->help);
    add_line(ui, &sheet, NULL, "Panels");
    for (Panel panel = PANEL_PACKS; panel < PANEL_HELP; panel++)
        add_line(ui, &sheet, ui_format(ui, "%c", panel_key(panel).key), panel_key(panel).title);
    ui_paragraph(ui, COLOR_FAINT,
                 "Drop a shader pack, resource pack, save or schematic onto the window.\n"
                 "A pack reloads whenever you save one of its files. H shows this again.");
}
