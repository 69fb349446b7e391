// The look of text and controls.
#include "viewer/ui/widgets.h"

#include "viewer/ui/font.h"

#include <math.h>

enum { INSET = 4, CAP_HEIGHT = 7 };

static const char *or_empty(const char *text) {
    return text ? text : "";
}

void ui_text(Ui *ui, Rect rect, Align align, Color color, const char *text) {
    Str shown = str_from(text), ellipsis = STR("…");
    int width = font_width(shown);
    if (width > rect.width) {
        shown.len = font_fit(shown, rect.width - font_width(ellipsis) - 1);
        shown = str_from(ui_format(ui, "%.*s%s", STR_ARG(shown), ellipsis.ptr));
        width = font_width(shown);
    }
    sketch_text(ui->sketch, rect.x + (rect.width - width) * (int)align / 2, rect.y + (rect.height - CAP_HEIGHT) / 2,
                color, shown);
}

void ui_plate(Ui *ui, int x, int y, Align align, Color color, const char *text) {
    int width = (int)fmin(font_width(str_from(text)) + 2 * INSET, ui->width - 2 * UI_MARGIN);
    Rect plate = {x - width * (int)align / 2, y, width, UI_ROW};
    sketch_fill(ui->sketch, plate, COLOR_SHADE);
    ui_text(ui, (Rect){plate.x + INSET, y, width - 2 * INSET, UI_ROW}, ALIGN_LEFT, color, text);
}

void ui_heading(Ui *ui, const char *text) {
    ui_columns(ui, 1);
    Rect cell = ui_cell(ui, UI_LINE + 2);
    int used = font_width(str_from(text)) + INSET;
    ui_text(ui, cell, ALIGN_LEFT, COLOR_ACCENT, text);
    if (used < cell.width)
        sketch_fill(ui->sketch, (Rect){cell.x + used, cell.y + cell.height / 2, cell.width - used, 1}, COLOR_HOT);
}

void ui_paragraph(Ui *ui, Color color, const char *text) {
    ui_columns(ui, 1);
    for (Str rest = str_from(text); rest.len;) {
        Rect cell = ui_cell(ui, FONT_HEIGHT);
        Str line = font_next_line(&rest, cell.width);
        if (ui_is_visible(ui, cell))
            sketch_text(ui->sketch, cell.x, cell.y + 1, color, line);
    }
}

// Where both do not fit, each keeps at least its half.
static void draw_both(Ui *ui, Rect rect, Color name_color, const char *name, Color value_color, const char *value) {
    int spare = rect.width - font_width(str_from(name)) - INSET;
    int value_width = (int)fmin(font_width(str_from(value)), fmax(spare, rect.width / 2.0));
    ui_text(ui, (Rect){rect.x, rect.y, rect.width - value_width - INSET, rect.height}, ALIGN_LEFT, name_color, name);
    ui_text(ui, (Rect){rect.x + rect.width - value_width, rect.y, value_width, rect.height}, ALIGN_RIGHT, value_color,
            value);
}

void ui_pair(Ui *ui, const char *name, const char *value) {
    Rect cell = ui_cell(ui, FONT_HEIGHT);
    if (ui_is_visible(ui, cell))
        draw_both(ui, cell, COLOR_FAINT, name, COLOR_TEXT, value);
}

static void draw_control(Ui *ui, const Widget *widget, const Control *control) {
    Rect rect = widget->rect, inside = {rect.x + INSET, rect.y, rect.width - 2 * INSET, rect.height};
    if (!ui_is_visible(ui, rect))
        return;
    sketch_fill(ui->sketch, rect, control->chosen ? COLOR_CHOSEN : widget->hot ? COLOR_HOT : COLOR_CONTROL);
    if (widget->hot)
        sketch_fill(ui->sketch, (Rect){rect.x, rect.y, 1, rect.height}, COLOR_ACCENT);
    if (control->value)
        draw_both(ui, inside, COLOR_TEXT, or_empty(control->label),
                  control->value_color ? control->value_color : COLOR_ACCENT, control->value);
    else
        ui_text(ui, inside, ALIGN_CENTER, COLOR_TEXT, or_empty(control->label));
}

bool ui_button(Ui *ui, Control control) {
    Widget widget = ui_widget(ui, UI_ROW, control.hint);
    draw_control(ui, &widget, &control);
    return widget.pressed;
}

int ui_choice(Ui *ui, Control control) {
    Widget widget = ui_widget(ui, UI_ROW, control.hint);
    draw_control(ui, &widget, &control);
    return widget.pressed ? 1 : widget.step;
}

bool ui_switch(Ui *ui, Control control, bool on) {
    control.value = on ? "On" : "Off";
    control.value_color = on ? COLOR_GOOD : COLOR_FAINT;
    return ui_choice(ui, control) ? !on : on;
}

int ui_slider_position(const Widget *widget, int position, int count) {
    if (widget->dragging)
        return (int)lroundf(widget->fraction * (float)(count - 1));
    int stepped = position + widget->step;
    return widget->step && stepped >= 0 && stepped < count ? stepped : position;
}

void ui_slider_draw(Ui *ui, const Widget *widget, Control control, int position, int count) {
    draw_control(ui, widget, &control);
    Rect rect = widget->rect;
    int filled = count > 1 && position > 0 ? (rect.width - 3) * position / (count - 1) : 0;
    sketch_fill(ui->sketch, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, COLOR_HOT);
    sketch_fill(ui->sketch, (Rect){rect.x, rect.y + rect.height - 1, filled, 1}, COLOR_ACCENT);
    sketch_fill(ui->sketch, (Rect){rect.x + filled, rect.y + rect.height - 3, 3, 3}, COLOR_TEXT);
}
