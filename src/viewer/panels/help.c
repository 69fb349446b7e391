// The keys, in as many columns as fit.
#include "viewer/panels/panels.h"

#include "base/os.h"
#include "base/path.h"
#include "viewer/keys.h"
#include "viewer/ui/font.h"

enum { COLUMNS = 3, COLUMN_WIDTH = 152, ROWS = 12, KEYS_WIDTH = 40, CARD_HEIGHT = 190 };

static const char *seen_marker(Arena *arena) {
    const char *folder = os_state_folder(arena);
    return folder ? path_join(arena, folder, "help-seen") : NULL;
}

static bool was_seen(Arena *arena) {
    const char *marker = seen_marker(arena);
    return marker && os_file_info(marker).kind != FILE_MISSING;
}

void panel_help_greet(Viewer *viewer) {
    if (was_seen(&viewer->ui.arena))
        notices_show(&viewer->notices, false, STR("Click to look around. H lists the keys"));
    else
        viewer->panel = PANEL_HELP;
}

// If this cannot be written, the help simply opens again next time.
void panel_help_note_seen(Viewer *viewer) {
    Arena *arena = &viewer->ui.arena;
    Diags *ignored = diags_create();
    if (seen_marker(arena) && !was_seen(arena))
        os_write_file(seen_marker(arena), STR(""), ignored);
    diags_destroy(ignored);
}

typedef struct {
    KeyBinding lines[COLUMNS][ROWS + 1];
    int column, row;
} Sheet;

// A heading starts a new column when the one before it is nearly full.
static void add_line(Sheet *sheet, KeyBinding line) {
    if (sheet->row > ROWS || (!line.keys && sheet->row > ROWS - 4)) {
        sheet->column++;
        sheet->row = 0;
    }
    if (sheet->column < COLUMNS)
        sheet->lines[sheet->column][sheet->row++] = line;
}

static void draw_line(Ui *ui, const KeyBinding *line, int keys_width) {
    Rect cell = ui_cell(ui, FONT_HEIGHT);
    if (line->keys) {
        ui_text(ui, (Rect){cell.x, cell.y, keys_width, cell.height}, ALIGN_LEFT, COLOR_CHANGED, line->keys);
        cell = (Rect){cell.x + keys_width, cell.y, cell.width - keys_width, cell.height};
    }
    ui_text(ui, cell, ALIGN_LEFT, line->keys ? COLOR_TEXT : COLOR_ACCENT, line->help);
}

void panel_help(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    Sheet sheet = {0};
    const KeyBinding *binding;
    for (size_t i = 0; (binding = key_binding(i)); i++)
        add_line(&sheet, *binding);
    add_line(&sheet, (KeyBinding){.help = "Panels"});
    for (Panel panel = PANEL_PACKS; panel < PANEL_COUNT; panel++)
        add_line(&sheet, (KeyBinding){ui_format(ui, "%c", panel_info(panel)->key), .help = panel_info(panel)->title});

    int widths[COLUMNS] = {KEYS_WIDTH, 16, 22}, width = 396;
    int left = ui->width > width ? (ui->width - width) / 2 : 0,
        top = ui->height > CARD_HEIGHT ? (ui->height - CARD_HEIGHT) / 2 : 0;
    ui_card_begin(ui, (Rect){left, top, width, ui->height - top}, COLOR_CARD, &viewer->pages[PANEL_HELP]);
    ui_heading(ui, "voxshade");
    ui_columns(ui, COLUMNS);
    for (int i = 0; i < COLUMNS * (ROWS + 1); i++)
        draw_line(ui, &sheet.lines[i % COLUMNS][i / COLUMNS], widths[i % COLUMNS]);
    ui_paragraph(ui, COLOR_FAINT,
                 "Drop a shader pack, resource pack, save or schematic onto the window. A pack reloads whenever you "
                 "save one of its files.");
}
