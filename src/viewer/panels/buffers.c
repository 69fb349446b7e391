// The inspector: any buffer after any pass, and the raw values under the pointer.
#include "viewer/panels/panels.h"

#include "base/array.h"
#include "viewer/exports.h"

#include <math.h>
#include <stdio.h>

// Chooses among names, of which the empty one comes first and is shown as `otherwise`.
static void choose_name(Viewer *viewer, Control control, const char *otherwise, const char **names, char *chosen) {
    int index = (int)arrlen(names) - 1;
    while (index >= 0 && strcmp(names[index], chosen) != 0)
        index--;
    control.value = *chosen ? chosen : otherwise;
    int step = ui_choice(&viewer->ui, control);
    if (step) {
        index = ring_step(index + 1, step, (int)arrlen(names) + 1) - 1;
        snprintf(chosen, INSPECTED_NAME_SIZE, "%s", index < 0 ? "" : names[index]);
        viewer->needs_frame = true;
    }
}

static void choose_source(Viewer *viewer) {
    const Renderer *renderer = viewer_parts(viewer)->renderer;
    const char **names = renderer_buffer_names(renderer, &viewer->ui.arena);
    arrput(names, "final");
    choose_name(viewer, (Control){"Buffer", .hint = "A click or → takes the next; a right click or ← the one before"},
                "none", names, viewer->inspector.buffer);
    array_clear(names);
    size_t count;
    const PassRecord *passes = renderer_passes(renderer, &count);
    for (size_t i = 0; i < count; i++) {
        bool is_new = true;
        array_each (name, names)
            is_new &= strcmp(*name, passes[i].name) != 0;
        if (is_new)
            arrput(names, passes[i].name);
    }
    choose_name(viewer, (Control){.label = "After"}, "the last pass", names, viewer->inspector.pass);
    arrfree(names);
}

// The stops crowd below 1, where depth lies.
static bool choose_level(Ui *ui, const char *label, float *level) {
    static const float stops[] = {-1000, -100, -10,   -1,   -0.1f, 0,     0.001f, 0.01f,  0.05f, 0.1f,
                                  0.25f, 0.5f, 0.75f, 0.9f, 0.95f, 0.99f, 0.995f, 0.999f, 1,     2,
                                  4,     8,    16,    64,   256,   1024,  16384,  65504};
    int position = COUNT_OF(stops) - 1;
    while (position > 0 && stops[position] > *level)
        position--;
    Widget widget = ui_widget(ui, UI_ROW, NULL);
    position = ui_slider_position(&widget, position, COUNT_OF(stops));
    bool moved = widget.dragging || widget.step;
    *level = moved ? stops[position] : *level;
    ui_slider_draw(ui, &widget, (Control){label, .value = ui_format(ui, "%g", *level)}, position, COUNT_OF(stops));
    return moved;
}

static void choose_view(Ui *ui, Inspector *inspector) {
    static const char *const channel_names[CHANNELS_COUNT] = {"RGB", "red", "green", "blue", "alpha"};
    BufferView *view = &inspector->view;
    int step = ui_choice(ui, (Control){"Channels", .value = channel_names[view->channels]});
    view->channels = (Channels)ring_step((int)view->channels, step, CHANNELS_COUNT);
    bool changed = step != 0;
    changed |= choose_level(ui, "Black at", &view->black);
    changed |= choose_level(ui, "White at", &view->white);
    ui_columns(ui, 2);
    bool fits = ui_button(ui, (Control){"Fit the range", .hint = "From the least to the greatest value shown"});
    bool resets = ui_button(ui, (Control){.label = "0 to 1"});
    if (fits || resets)
        buffer_view_fit(view, fits ? &inspector->values : &(FloatImage){0});
    ui_columns(ui, 1);
    bool marked = view->marks_faults;
    view->marks_faults =
        ui_switch(ui, (Control){"Mark NaN and infinity", .hint = "NaN is magenta, and infinity cyan"}, marked);
    inspector->view_changed |= changed || fits || resets || marked != view->marks_faults;
}

void panel_inspector(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    Inspector *inspector = &viewer->inspector;
    panel_begin(viewer, 190);
    choose_source(viewer);
    if (!inspector->values.pixels) {
        ui_paragraph(ui, COLOR_FAINT,
                     *inspector->buffer ? "The last frame had no such buffer or pass."
                                        : "Choose a buffer to see it in place of the picture.");
        return;
    }
    choose_view(ui, inspector);
    ui_pair(ui, "Size", ui_format(ui, "%d × %d", inspector->values.width, inspector->values.height));
    ui_pair(ui, "Pixels with NaN", ui_format(ui, "%zu", inspector->faults.nan));
    ui_pair(ui, "Pixels with infinity", ui_format(ui, "%zu", inspector->faults.infinite));
    ui_columns(ui, 2);
    if (ui_button(ui, (Control){"Export PNG", .hint = "As it is shown, into screenshots/"}))
        export_buffer(viewer, false);
    if (ui_button(ui, (Control){"Export PFM", .hint = "The raw values, unclamped, into screenshots/"}))
        export_buffer(viewer, true);
}

// In pixels. The buffer keeps its shape, and one narrower than the window lies at the right, clear of the panel.
static Rect buffer_place(const Viewer *viewer) {
    const FloatImage *values = &viewer->inspector.values;
    int width = viewer->window.width, height = viewer->window.height;
    double zoom = fmin((double)width / values->width, (double)height / values->height);
    Rect place = {.width = (int)ceil(values->width * zoom), .height = (int)ceil(values->height * zoom)};
    place.x = width - place.width;
    return place;
}

void panel_inspected_buffer(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    GLuint texture = inspector_texture(&viewer->inspector);
    if (!texture)
        return;
    sketch_fill(ui->sketch, (Rect){0, 0, ui->width + 1, ui->height + 1}, COLOR_CONTROL);
    sketch_picture(ui->sketch, buffer_place(viewer), texture);
}

void panel_inspected_value(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    const Window *window = &viewer->window;
    const Inspector *inspector = &viewer->inspector;
    if (!inspector->texture || (ui->covers_pointer && !window->captured))
        return;
    Rect place = buffer_place(viewer);
    int pointer_x = window->captured ? window->width / 2 : window->pointer[0];
    int pointer_y = window->captured ? window->height / 2 : window->pointer[1];
    if (pointer_x < place.x || pointer_x >= place.x + place.width || pointer_y < 0 || pointer_y >= place.height)
        return;
    int x = (pointer_x - place.x) * inspector->values.width / place.width;
    int y = pointer_y * inspector->values.height / place.height;
    const float *value = float_image_at(&inspector->values, x, y);

    enum { WIDTH = 124, HEIGHT = 5 * UI_LINE + 2 * UI_PADDING, OFFSET = 10 };
    int left = pointer_x / ui->scale + OFFSET, top = pointer_y / ui->scale + OFFSET;
    left -= left + WIDTH + UI_MARGIN > ui->width ? WIDTH + 2 * OFFSET : 0;
    top -= top + HEIGHT > ui->height ? HEIGHT + 2 * OFFSET : 0;
    ui_card_begin(ui, (Rect){left, top, WIDTH, HEIGHT}, COLOR_CARD, NULL);
    ui_pair(ui, inspector->buffer, ui_format(ui, "%d,%d", x, y));
    for (int i = 0; i < 4; i++)
        ui_pair(ui, ui_format(ui, "%c", "RGBA"[i]), ui_format(ui, "%.8g", value[i]));
    ui_card_end(ui);
}
