// The window's life, and the order of a frame: input, loading, movement, the picture, the overlay.
#include "viewer/viewer.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "viewer/actions.h"
#include "viewer/exports.h"
#include "viewer/first_run.h"
#include "viewer/input.h"
#include "viewer/panels/overlay.h"
#include "viewer/panels/panels.h"

#include <math.h>
#include <stdlib.h>

enum { WINDOW_DISTANCE = 12, VOID_DEPTH = 48 };
static const double LONGEST_FRAME_SECONDS = 0.5, IDLE_SECONDS = 0.025;

static void adopt_view(Viewer *viewer, ViewChange view) {
    Stage *stage = viewer->session.stage;
    Moment described = stage_moment(stage);
    if (view >= VIEW_POSE)
        viewer->player = player_at(described.pose, !viewer->session.settings.has_position);
    if (view == VIEW_WHOLE) {
        viewer->moment = described;
        viewer->clock.weather = stage_settings(stage)->weather;
        action_hold(viewer, described.hand);
    }
}

static void set_title(Viewer *viewer) {
    Text title = {0};
    text_printf(&title, "%.*s - voxshade", STR_ARG(path_name(stage_settings(viewer->session.stage)->pack)));
    glfwSetWindowTitle(viewer->window.glfw, title.ptr);
    text_free(&title);
}

static void after_load(Viewer *viewer, ViewChange view) {
    adopt_view(viewer, view);
    set_title(viewer);
    glDeleteTextures(1, &viewer->icon_atlas);
    viewer->icon_atlas = 0;
    viewer->loading = viewer->needs_frame = true;
}

static void begin_overlay(Viewer *viewer, UiInput input) {
    const Window *window = &viewer->window;
    ui_begin(&viewer->ui, window->width, window->height, ui_scale(window->width, window->height, window->content_scale),
             input);
}

static void show_splash(Viewer *viewer, const char *pack) {
    begin_overlay(viewer, (UiInput){0});
    panel_splash(&viewer->ui, pack);
    ui_finish(&viewer->ui);
    glfwSwapBuffers(viewer->window.glfw);
}

static void greet(Viewer *viewer) {
    if (help_was_seen())
        notices_show(&viewer->notices, false, STR("Click to look around. H lists the keys"));
    else
        viewer->panel = PANEL_HELP;
}

static Status start(Viewer *viewer, const Settings *settings, Diags *diags) {
    gl_context_prepare(false);
    session_begin(&viewer->session, settings, &viewer->notices);
    viewer->context = gl_context_window(settings->width, settings->height, "voxshade", diags);
    viewer->ui.sketch = viewer->context ? sketch_create(diags) : NULL;
    if (!viewer->ui.sketch)
        return STATUS_UNSUPPORTED;
    window_attach(&viewer->window, viewer->context);
    show_splash(viewer, settings->pack);
    Status status = session_attach(&viewer->session, viewer->context);
    if (status != STATUS_OK) {
        diags_add_all(diags, viewer->session.diags);
        return status;
    }
    viewer->inspector = inspector_create();
    viewer->hotbar = hotbar_default(viewer_parts(viewer)->blocks);
    viewer->scenes = settings_scene_names(viewer_parts(viewer)->data_folder, &viewer->arena, viewer->session.diags);
    after_load(viewer, VIEW_WHOLE);
    greet(viewer);
    viewer->frame_started = os_seconds();
    return STATUS_OK;
}

Status viewer_open(const Settings *settings, Diags *diags, Viewer **out) {
    Settings own = settings_copy(settings);
    own.distance = settings_is_given(&own, "distance") ? own.distance : WINDOW_DISTANCE;
    own.hand = settings_is_given(&own, "hand") ? own.hand : "empty";
    *out = MEM_NEW(Viewer);
    Status status = start(*out, &own, diags);
    settings_free(&own);
    if (status != STATUS_OK) {
        viewer_close(*out);
        *out = NULL;
    }
    return status;
}

void viewer_close(Viewer *viewer) {
    session_close(&viewer->session);
    if (viewer->ui.sketch) {
        inspector_free(&viewer->inspector);
        glDeleteTextures(1, &viewer->icon_atlas);
        sketch_destroy(viewer->ui.sketch);
        window_detach(&viewer->window);
    }
    gl_context_destroy(viewer->context);
    notices_free(&viewer->notices);
    catalog_free(&viewer->catalog);
    text_free(&viewer->hand);
    arrfree(viewer->scenes);
    arena_free(&viewer->ui.arena);
    arena_free(&viewer->arena);
    free(viewer);
}

static void move_player(Viewer *viewer, const Controls *controls, double seconds) {
    Player *player = &viewer->player;
    Space space = building_space(viewer_parts(viewer));
    player_advance(player, controls, &space, seconds);
    // Someone who falls out of the world is caught, and can fly back.
    player->flying |= player->feet.y < world_source(viewer_parts(viewer)->world)->bottom_y - VOID_DEPTH;
}

static bool looks_different(const Moment *a, const Moment *b) {
    return !pose_equal(a->pose, b->pose) || a->width != b->width || a->height != b->height || a->ticks != b->ticks ||
           a->seconds != b->seconds || a->rain != b->rain || a->thunder != b->thunder || a->has_target != b->has_target;
}

static void advance(Viewer *viewer, double seconds) {
    Moment *moment = &viewer->moment;
    const Moment before = *moment;
    int scrub;
    Controls controls = input_controls(viewer, seconds, &scrub);
    move_player(viewer, &controls, seconds);
    clock_advance(&viewer->clock, moment, seconds, scrub);
    Hit hit = {0};
    bool outlines = viewer->window.captured && !viewer->hides_overlay && !viewer->wants_screenshot;
    moment->has_target = outlines && viewer_aim(viewer, VIEWER_REACH, &hit);
    moment->target = hit.cell;
    moment->pose = player_pose(&viewer->player);
    moment->hand = viewer->hides_overlay ? "none" : viewer->hand.ptr;
    moment->width = viewer->window.width;
    moment->height = viewer->window.height;
    moment->complete = false;
    viewer->needs_frame |=
        !viewer->clock.paused || viewer->loading || viewer->panel == PANEL_TIMING || looks_different(&before, moment);
    // What was too large for the driver may fit now.
    viewer->session.frozen &= moment->width == before.width && moment->height == before.height;
}

static Status draw_scene(Viewer *viewer) {
    FrameObserver observer = inspector_begin_frame(&viewer->inspector);
    observer.timed = viewer->panel == PANEL_TIMING;
    Status status = session_draw(&viewer->session, &viewer->moment, &observer);
    if (status != STATUS_OK)
        return viewer->proven ? STATUS_OK : status;
    inspector_end_frame(&viewer->inspector, viewer_parts(viewer)->renderer);
    // A paused picture is still drawn until all of the world in it has arrived.
    bool unfinished = (viewer->loading || viewer->clock.paused) && viewer_progress(viewer) < 1;
    viewer->needs_frame = unfinished || stage_shows_preview(viewer->session.stage);
    viewer->loading &= unfinished;
    viewer->proven |= !viewer->loading;
    return STATUS_OK;
}

static void note_shown(Viewer *viewer) {
    session_note_shown(&viewer->session);
    if (!viewer->loading && !viewer->world_shown)
        notices_say(&viewer->notices, "World ready");
    viewer->world_shown |= !viewer->loading;
}

static double measure_frame(Viewer *viewer) {
    double now = os_seconds(), seconds = now - viewer->frame_started;
    viewer->frame_started = now;
    if (!viewer->idle)
        viewer->frame_ms[viewer->frames++ % FRAME_HISTORY] = (float)(1000 * seconds);
    return fmin(seconds, LONGEST_FRAME_SECONDS);
}

static void load_changes(Viewer *viewer) {
    ViewChange view;
    viewer->proven |= viewer->session.change.pending;
    if (session_update(&viewer->session, &view)) {
        viewer->proven = true;
        after_load(viewer, view);
    }
}

Status viewer_frame(Viewer *viewer) {
    Window *window = &viewer->window;
    load_changes(viewer);
    window_poll(window, viewer->idle && !viewer->needs_frame ? IDLE_SECONDS : 0);
    double seconds = measure_frame(viewer);
    if (!window_is_visible(window)) {
        viewer->idle = true;
        window_poll(window, IDLE_SECONDS);
        return STATUS_OK;
    }
    UiInput input = input_dispatch(viewer);
    advance(viewer, seconds);
    // A change is loaded by the next frame; this one only says so, and as soon as it can. Nor does a slow pack hold up
    // keys that are waiting to move through a panel.
    bool hurries = viewer->session.change.pending || (input.travel && arrlen(window->events) > 0);
    viewer->idle = !viewer->needs_frame || viewer->session.frozen || hurries;
    viewer->needs_frame &= !viewer->session.frozen;
    Status status = viewer->idle ? STATUS_OK : draw_scene(viewer);
    if (status != STATUS_OK)
        return status;
    if (viewer->wants_screenshot)
        export_screenshot(viewer);
    viewer->wants_screenshot = false;

    stage_present(viewer->session.stage, window->width, window->height);
    begin_overlay(viewer, input);
    overlay_draw(viewer);
    ui_finish(&viewer->ui);
    glfwSwapBuffers(window->glfw);
    if (!viewer->idle)
        note_shown(viewer);
    session_report(&viewer->session);
    return STATUS_OK;
}

Status viewer_run(const Settings *settings, Diags *diags) {
    os_defer_stop_signals();
    Viewer *viewer;
    Status status = viewer_open(settings, diags, &viewer);
    if (!viewer)
        return status;
    while (status == STATUS_OK && !glfwWindowShouldClose(viewer->window.glfw) && !os_stop_requested())
        status = viewer_frame(viewer);
    viewer_close(viewer);
    return status;
}
