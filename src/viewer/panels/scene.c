// Time, weather, dimension, the held item, the camera and the named scenes.
#include "viewer/panels/panels.h"

#include "base/array.h"
#include "scene/sky.h"
#include "viewer/actions.h"
#include "viewer/exports.h"

#include <math.h>

enum { TIME_STEP = 250, LEAST_FOV = 30, GREATEST_FOV = 110, LEAST_DISTANCE = 2, GREATEST_DISTANCE = 32 };

static void show_time(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    Clock *clock = &viewer->clock;
    double *ticks = &viewer->moment.ticks, hour = fmod(*ticks, TICKS_PER_DAY);
    Widget widget = ui_widget(ui, UI_ROW, "Or hold [ and ]");
    int count = TICKS_PER_DAY / TIME_STEP, position = ui_slider_position(&widget, (int)(hour / TIME_STEP), count);
    if (widget.dragging || widget.step) {
        *ticks += position * TIME_STEP - hour;
        viewer->needs_frame = true;
    }
    const char *value = ui_format(ui, "%s, tick %.0f", clock_time_text(*ticks, &ui->arena), floor(*ticks));
    ui_slider_draw(ui, &widget, (Control){"Time", .value = value}, position, count);
    ui_columns(ui, 2);
    clock->holds_hour = !ui_switch(
        ui, (Control){"Day cycle", .hint = "Off holds the sun, while water and wind move on"}, !clock->holds_hour);
    clock->paused = ui_switch(ui, (Control){"Pause", .hint = "P pauses, and . steps one frame"}, clock->paused);
    ui_columns(ui, 1);
}

static void show_hand(Viewer *viewer) {
    static const char *const items[] = {"empty", "torch", "lantern", "glowstone", "glass", "iron_sword", "none"};
    int index = COUNT_OF(items) - 1;
    while (index > 0 && strcmp(items[index], viewer->hand.ptr) != 0)
        index--;
    int step = ui_choice(&viewer->ui, (Control){"Hand", viewer->hand.ptr, .hint = "Choosing a block also holds it"});
    if (step)
        action_hold(viewer, items[ring_step(index, step, COUNT_OF(items))]);
}

static void show_world(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    Weather *weather = &viewer->clock.weather;
    int step = ui_choice(ui, (Control){"Weather", .value = weather_name(*weather)});
    *weather = (Weather)ring_step((int)*weather, step, WEATHER_THUNDER + 1);
    Dimension dimension = stage_settings(viewer->session.stage)->dimension;
    step = ui_choice(ui, (Control){"Dimension", dimension_name(dimension), .hint = "A right click goes the other way"});
    if (step)
        action_go_to_dimension(viewer, (Dimension)ring_step((int)dimension, step, DIMENSION_COUNT));
}

// Returns the value, which is as it was unless the user moved the slider.
static int show_range(Ui *ui, Widget *widget, const char *label, const char *unit, int value, const int range[2]) {
    int count = range[1] - range[0] + 1, position = (int)fmin(fmax(value - range[0], 0), count - 1);
    *widget = ui_widget(ui, UI_ROW, NULL);
    position = ui_slider_position(widget, position, count);
    value = widget->dragging || widget->step ? range[0] + position : value;
    ui_slider_draw(ui, widget, (Control){label, .value = ui_format(ui, "%d%s", value, unit)}, position, count);
    return value;
}

static void show_camera(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    Widget widget;
    int fov = show_range(ui, &widget, "Field of view", "°", (int)viewer->moment.fov, (int[]){LEAST_FOV, GREATEST_FOV});
    if (widget.dragging || widget.step) {
        viewer->moment.fov = (float)fov;
        viewer->needs_frame = true;
    }
    int distance = show_range(ui, &widget, "Distance", " chunks", stage_settings(viewer->session.stage)->distance,
                              (int[]){LEAST_DISTANCE, GREATEST_DISTANCE});
    if (widget.dropped || widget.step)
        session_set(&viewer->session, VIEW_KEPT, "distance", ui_format(ui, "%d", distance));
}

void panel_scene(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    panel_begin(viewer, 220);
    show_time(viewer);
    show_world(viewer);
    show_hand(viewer);
    show_camera(viewer);
    ui_heading(ui, "Scenes of the demo world");
    ui_columns(ui, 3);
    const char *current = viewer->session.settings.scene;
    array_each (scene, viewer->scenes)
        if (ui_button(ui, (Control){*scene, .chosen = current && strcmp(current, *scene) == 0}))
            action_go_to_scene(viewer, *scene);
    ui_heading(ui, "This view");
    ui_columns(ui, 2);
    if (ui_button(ui, (Control){"Add to the suite", .hint = "V appends it to screenshots.properties as a shot"}))
        export_view(viewer);
    if (ui_button(ui, (Control){"Copy command", .hint = "C prints and copies the shot command that renders it"}))
        export_command(viewer);
}
