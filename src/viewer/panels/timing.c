// The time that each pass takes. Passes are timed only while this is open.
#include "viewer/panels/panels.h"

#include <math.h>

void panel_timing(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    size_t count;
    const PassRecord *passes = renderer_passes(viewer_parts(viewer)->renderer, &count);
    double total = 0, longest = 1e-6;
    for (size_t i = 0; i < count; i++) {
        total += passes[i].ms;
        longest = fmax(longest, passes[i].ms);
    }
    bool software = gl_context_is_software(viewer->context);
    panel_begin(viewer, 220);
    ui_heading(ui, ui_format(ui, "%s time: %.2f ms", software ? "Processor" : "GPU", total));
    for (size_t i = 0; i < count; i++) {
        Rect row = ui_cell(ui, UI_LINE), text = {row.x + UI_GAP, row.y, row.width - 2 * UI_GAP, row.height};
        sketch_fill(ui->sketch, (Rect){row.x, row.y, (int)ceil(row.width * passes[i].ms / longest), row.height},
                    COLOR_CHOSEN);
        ui_text(ui, text, ALIGN_LEFT, COLOR_TEXT, passes[i].name);
        ui_text(ui, text, ALIGN_RIGHT, COLOR_TEXT, ui_format(ui, "%.2f", passes[i].ms));
    }
    if (software)
        ui_paragraph(ui, COLOR_FAINT, "This driver draws in software, so these times say little about a GPU.");
}
