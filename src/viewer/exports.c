#include "viewer/exports.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "regress/saved_view.h"
#include "regress/suite.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

// Named as the game names its own, and never over an earlier file.
static const char *screenshot_path(Arena *arena, const char *suffix, const char *extension) {
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d_%H.%M.%S", localtime(&now));
    const char *path = arena_printf(arena, "screenshots/%s%s.%s", date, suffix, extension);
    for (int number = 2; os_file_info(path).kind != FILE_MISSING; number++)
        path = arena_printf(arena, "screenshots/%s%s_%d.%s", date, suffix, number, extension);
    return path;
}

// Each export has diagnostics of its own, so that the same fault is told every time that it happens.
static void conclude(Viewer *viewer, Diags *diags, const char *path) {
    if (!diags_first_error(diags))
        notices_say(&viewer->notices, "Saved %s", path);
    notices_report(&viewer->notices, diags, 0);
    diags_destroy(diags);
}

void export_screenshot(Viewer *viewer) {
    Image picture = stage_picture(viewer->session.stage);
    if (!picture.pixels)
        return;
    Diags *diags = diags_create();
    const char *path = screenshot_path(&viewer->ui.arena, "", "png");
    image_save_png(&picture, path, diags);
    image_free(&picture);
    conclude(viewer, diags, path);
}

void export_buffer(Viewer *viewer, bool raw) {
    const Inspector *inspector = &viewer->inspector;
    Diags *diags = diags_create();
    const char *suffix =
        ui_format(&viewer->ui, "_%s%s%s", inspector->buffer, *inspector->pass ? "_" : "", inspector->pass);
    const char *path = screenshot_path(&viewer->ui.arena, suffix, raw ? "pfm" : "png");
    if (raw) {
        float_image_save(&inspector->values, path, diags);
    } else {
        Image picture = buffer_view_paint(&inspector->view, &inspector->values, &(BufferFaults){0});
        image_save_png(&picture, path, diags);
        image_free(&picture);
    }
    conclude(viewer, diags, path);
}

static double rounded(double value, double steps) {
    return round(value * steps) / steps + 0.0; // the sum turns -0 into 0
}

// The pack's settings file stays on this machine, so what it changes is spelt out.
static void pin_options(Settings *settings, const Pack *pack) {
    OptionValues current;
    Diags *ignored = diags_create();
    if (pack_option_values(pack, settings, &settings->arena, ignored, &current)) {
        size_t count;
        const Option *options = pack_options(pack, &count);
        for (size_t i = 0; i < count; i++)
            if (strcmp(current.values[i], options[i].default_value) != 0)
                arrput(settings->options, ((Assignment){options[i].name, current.values[i]}));
    }
    diags_destroy(ignored);
}

// Borrows from the viewer, so it must not outlive the frame.
static Settings current_view(const Viewer *viewer) {
    Settings view = settings_copy(stage_settings(viewer->session.stage));
    Pose pose = player_pose(&viewer->player);
    view.pose = (Pose){{rounded(pose.eye.x, 1000), rounded(pose.eye.y, 1000), rounded(pose.eye.z, 1000)},
                       (float)rounded(pose.yaw, 100),
                       (float)rounded(pose.pitch, 100)};
    view.has_position = view.has_look = true;
    view.time = (int64_t)viewer->moment.ticks;
    view.weather = viewer->clock.weather;
    view.hand = viewer->moment.hand;
    view.fov = viewer->moment.fov;
    view.width = viewer->window.width;
    view.height = viewer->window.height;
    pin_options(&view, viewer_parts(viewer)->pack);
    return view;
}

static void print_command(Viewer *viewer, const Settings *view, const char *name) {
    Text command = {0};
    text_append(&command, STR("voxshade shot"));
    settings_write_flags(view, &command);
    text_printf(&command, " -o %s.png", name);
    printf("%s\n", command.ptr);
    fflush(stdout);
    glfwSetClipboardString(viewer->window.glfw, command.ptr);
    text_free(&command);
    if (viewer->edited)
        notices_say(&viewer->notices, "A shot does not show the blocks that were placed or broken here");
}

void export_command(Viewer *viewer) {
    Settings view = current_view(viewer);
    print_command(viewer, &view, "view");
    notices_show(&viewer->notices, false, STR("Copied the shot command"));
    settings_free(&view);
}

// The pack's own suite, else the working directory's. A new one goes into the pack if that is a folder.
static const char *choose_suite(const char *pack, Arena *arena) {
    const char *own = path_join(arena, pack, SUITE_FILE_NAME);
    bool is_folder = strchr(pack, '/') && os_file_info(pack).kind == FILE_FOLDER;
    bool has_own = os_file_info(own).kind != FILE_MISSING,
         has_local = os_file_info(SUITE_FILE_NAME).kind != FILE_MISSING;
    return is_folder && (has_own || !has_local) ? own : SUITE_FILE_NAME;
}

void export_view(Viewer *viewer) {
    Settings view = current_view(viewer);
    Diags *diags = diags_create();
    const char *suite = choose_suite(view.pack, &view.arena);
    const char *name = suite_append_view(suite, &view, &view.arena, diags);
    if (name)
        print_command(viewer, &view, name);
    conclude(viewer, diags, arena_printf(&view.arena, "the shot %s in %s", name ? name : "", suite));
    settings_free(&view);
}
