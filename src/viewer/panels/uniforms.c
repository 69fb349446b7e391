// The live values of the pack's own uniforms and of the host's.
#include "viewer/panels/panels.h"

#include "base/array.h"

#include <stdlib.h>

static const char *component_text(Ui *ui, const LiveUniform *uniform, int index) {
    const char *at = (const char *)uniform->value + 4 * index;
    int32_t whole;
    float real;
    memcpy(&whole, at, sizeof whole);
    memcpy(&real, at, sizeof real);
    if (uniform->type == UNIFORM_BOOL)
        return whole ? "true" : "false";
    return uniform_type_is_integer(uniform->type) ? ui_format(ui, "%d", whole) : ui_format(ui, "%.5g", real + 0.0f);
}

// A matrix takes a line for each row; it is stored by column.
static void show_uniform(Ui *ui, const LiveUniform *uniform) {
    int rows = uniform->type == UNIFORM_MAT4 ? 4 : uniform->type == UNIFORM_MAT3 ? 3 : 1;
    if (rows == 1) {
        const char *text = component_text(ui, uniform, 0);
        for (int i = 1; i < uniform_type_components(uniform->type); i++)
            text = ui_format(ui, "%s,  %s", text, component_text(ui, uniform, i));
        ui_pair(ui, uniform->name, text);
        return;
    }
    ui_pair(ui, uniform->name, "");
    ui_columns(ui, rows);
    for (int i = 0; i < rows * rows; i++) {
        Rect cell = ui_cell(ui, UI_LINE - UI_GAP);
        if (ui_is_visible(ui, cell))
            ui_text(ui, cell, ALIGN_RIGHT, COLOR_TEXT, component_text(ui, uniform, i % rows * rows + i / rows));
    }
    ui_columns(ui, 1);
}

static int compare_uniforms(const void *left, const void *right) {
    const LiveUniform *a = left, *b = right;
    return a->custom != b->custom ? b->custom - a->custom : strcmp(a->name, b->name);
}

void panel_uniforms(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    panel_begin(viewer, 290);
    LiveUniform *uniforms = renderer_uniforms(viewer_parts(viewer)->renderer);
    qsort(uniforms, arrlenu(uniforms), sizeof *uniforms, compare_uniforms);
    array_each (uniform, uniforms) {
        if (uniform == uniforms || uniform->custom != uniform[-1].custom)
            ui_heading(ui, uniform->custom ? "The pack's own" : "Supplied to every pack");
        show_uniform(ui, uniform);
    }
    arrfree(uniforms);
}
