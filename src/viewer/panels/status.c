// What the window has to say unasked: a pack's faults, notices, and how far loading has come.
#include "viewer/panels/panels.h"

#include "base/os.h"
#include "base/path.h"
#include "viewer/ui/font.h"

enum { FAULTS_SHOWN = 3, DETAIL_LINES = 3, LONGEST_MESSAGE = 400, PROGRESS_WIDTH = 160 };

static void show_fault(Ui *ui, const Diag *diag) {
    if (diag->place.file)
        ui_paragraph(ui, COLOR_CHANGED,
                     diag->place.line ? ui_format(ui, "%s:%d", diag->place.file, diag->place.line) : diag->place.file);
    ui_paragraph(ui, COLOR_TEXT, ui_format(ui, "%.*s", LONGEST_MESSAGE, diag->message));
    Str rest = str_from(diag->detail), line;
    for (int i = 0; i < DETAIL_LINES && str_next_line(&rest, &line); i++)
        ui_text(ui, ui_cell(ui, FONT_HEIGHT), ALIGN_LEFT, COLOR_FAINT, str_copy(&ui->arena, str_trim(line)));
}

static void show_faults(Viewer *viewer, int left) {
    Ui *ui = &viewer->ui;
    Diags *faults = viewer->session.fault;
    size_t count = diags_count(faults);
    int top = (viewer->panel == PANEL_NONE ? 0 : TAB_BAR_HEIGHT) + UI_MARGIN;
    ui_card_begin(ui, (Rect){left + UI_MARGIN, top, ui->width, ui->height / 2}, 0x2b1416ff, NULL);
    ui_paragraph(ui, COLOR_BAD,
                 ui_format(ui, "%.*s does not build. This is the last good picture.",
                           STR_ARG(path_name(viewer->session.settings.pack))));
    for (size_t i = 0; i < count && i < FAULTS_SHOWN; i++) {
        ui_cell(ui, 1);
        show_fault(ui, diags_at(faults, i));
    }
    if (count > FAULTS_SHOWN)
        ui_paragraph(ui, COLOR_FAINT, ui_format(ui, "%zu more in the terminal", count - FAULTS_SHOWN));
    Rect card = ui_card_end(ui);
    sketch_fill(ui->sketch, (Rect){card.x, card.y, 2, card.height}, COLOR_BAD);
}

static void show_progress(Ui *ui, int middle, int y, const char *label, float progress) {
    Rect card = {middle - PROGRESS_WIDTH / 2, y, PROGRESS_WIDTH, UI_ROW + 4};
    sketch_fill(ui->sketch, card, COLOR_CARD);
    ui_text(ui, (Rect){card.x + UI_GAP, y + 1, card.width - 2 * UI_GAP, UI_ROW}, ALIGN_CENTER, COLOR_TEXT, label);
    Rect bar = {card.x, y + card.height - 2, card.width, 2};
    sketch_fill(ui->sketch, bar, COLOR_HOT);
    bar.width = (int)((float)bar.width * progress);
    sketch_fill(ui->sketch, bar, COLOR_ACCENT);
}

static const char *loading_label(Ui *ui, const char *path) {
    return ui_format(ui, "Loading %.*s", STR_ARG(path_name(path)));
}

static void show_notices(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    int right = ui->width - UI_MARGIN, y = ui->height - UI_MARGIN - UI_ROW;
    if (viewer->clock.paused) {
        ui_plate(ui, right, y, ALIGN_RIGHT, COLOR_CHANGED, "Paused");
        y -= UI_ROW + UI_GAP;
    }
    for (const Notice *notice = viewer->notices.list; notice < viewer->notices.list + NOTICE_LIMIT; notice++) {
        if (notice->text.len > 0 && os_seconds() < notice->until) {
            ui_plate(ui, right, y, ALIGN_RIGHT, notice->bad ? COLOR_BAD : COLOR_TEXT, notice->text.ptr);
            y -= UI_ROW + UI_GAP;
        }
    }
}

void panel_status(Viewer *viewer, int left) {
    Ui *ui = &viewer->ui;
    const Session *session = &viewer->session;
    int middle = (left + ui->width) / 2, y = ui->height - 4 * UI_ROW;
    if (diags_count(session->fault) > 0)
        show_faults(viewer, left);
    if (session->change.pending)
        show_progress(ui, middle, y, loading_label(ui, session_pending_subject(session)), 0);
    else if (viewer->loading && !session->frozen)
        show_progress(ui, middle, y, "Loading the world", viewer_progress(viewer));
    show_notices(viewer);
}

void panel_splash(Ui *ui, const char *pack) {
    sketch_fill(ui->sketch, (Rect){0, 0, ui->width + 1, ui->height + 1}, COLOR_CARD);
    show_progress(ui, ui->width / 2, ui->height / 2 - UI_ROW, loading_label(ui, pack), 0);
}
