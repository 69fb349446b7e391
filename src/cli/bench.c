// voxshade bench: times loading and frames, pass by pass.
#include "cli/offscreen.h"

#include "base/os.h"
#include "scene/sky.h"

#include <math.h>
#include <stdlib.h>

enum { DEFAULT_FRAMES = 60, PASS_FRAMES = 8, FRAMES_PER_SECOND = 60 };

typedef struct {
    Invocation *call;
    Offscreen offscreen;
    Moment moment;
} Bench;

static double ms_since(double start) {
    return (os_seconds() - start) * 1000;
}

static json_t *figure(double value) {
    return json_real(round(value * 1000) / 1000);
}

static void report(const Bench *bench, const char *key, const char *label, double value, const char *unit) {
    cli_result(bench->call, key, figure(value));
    cli_print(bench->call, "%-28s %10.1f %s\n", label, value, unit);
}

static Status draw(Bench *bench, const FrameObserver *observer, double *ms) {
    double start = os_seconds();
    Status status = stage_draw(bench->offscreen.stage, &bench->moment, observer);
    gl_context_finish();
    *ms = ms_since(start);
    return status;
}

// The camera turns a full circle in `frames` steps while time runs, so no frame repeats.
static void advance(Moment *moment, int frames) {
    moment->pose.yaw += 360.0f / (float)frames;
    moment->frame_seconds = 1.0f / FRAMES_PER_SECOND;
    moment->seconds += moment->frame_seconds;
    moment->ticks += moment->frame_seconds * TICKS_PER_SECOND;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report_frames(const Bench *bench, double *times, int frames) {
    qsort(times, frames, sizeof *times, compare_times);
    double median = (times[(frames - 1) / 2] + times[frames / 2]) / 2, p99 = times[(frames * 99 + 99) / 100 - 1];
    cli_result(bench->call, "frames", json_integer(frames));
    cli_result(bench->call, "frame_ms", json_pack("{so so}", "median", figure(median), "p99", figure(p99)));
    cli_print(bench->call, "%-28s %10.1f ms (p99 %.1f ms over %d frames)\n", "median frame", median, p99, frames);
}

static void report_quads(const Bench *bench, size_t drawn, size_t shadow) {
    TerrainStats stats = terrain_stats(stage_parts(bench->offscreen.stage)->terrain);
    cli_result(bench->call, "quads",
               json_pack("{sI sI sI}", "meshed", (json_int_t)stats.quads_meshed, "drawn", (json_int_t)drawn, "shadow",
                         (json_int_t)shadow));
    cli_print(bench->call, "%-28s %10zu meshed; in a mean frame %zu drawn and %zu in the shadow pass\n", "quads",
              stats.quads_meshed, drawn, shadow);
    report(bench, "mesh_us_per_section", "meshing a section", stats.mesh_us_per_section, "us");
}

static Status time_frames(Bench *bench) {
    int asked = stage_settings(bench->offscreen.stage)->frames, frames = asked ? asked : DEFAULT_FRAMES;
    double *times = ARENA_ARRAY(&bench->call->arena, double, frames);
    size_t drawn = 0, shadow = 0;
    for (int i = 0; i < frames; i++) {
        advance(&bench->moment, frames);
        Status status = draw(bench, NULL, &times[i]);
        if (status != STATUS_OK)
            return status;
        TerrainStats stats = terrain_stats(stage_parts(bench->offscreen.stage)->terrain);
        drawn += stats.quads_drawn[TERRAIN_CAMERA];
        shadow += stats.quads_drawn[TERRAIN_SHADOW];
    }
    report_frames(bench, times, frames);
    report_quads(bench, drawn / frames, shadow / frames);
    return STATUS_OK;
}

static void report_passes(const Bench *bench, json_t *totals, int frames) {
    json_t *passes = json_array(), *total;
    const char *name;
    cli_print(bench->call, "\n");
    json_object_foreach(totals, name, total) {
        double ms = json_real_value(total) / frames;
        json_array_append_new(passes, json_pack("{ss so}", "name", name, "ms", figure(ms)));
        cli_print(bench->call, "%-28s %10.2f ms\n", name, ms);
    }
    cli_result(bench->call, "passes", passes);
}

// Timing a pass can stall the driver, so this has frames of its own. Results arrive a frame late.
static Status time_passes(Bench *bench) {
    int asked = stage_settings(bench->offscreen.stage)->frames;
    int frames = asked && asked < PASS_FRAMES ? asked : PASS_FRAMES;
    json_t *totals = json_object();
    Status status = STATUS_OK;
    for (int frame = 0; frame <= frames && status == STATUS_OK; frame++) {
        double ms;
        size_t count;
        advance(&bench->moment, frames);
        status = draw(bench, &(FrameObserver){.timed = true}, &ms);
        const PassRecord *passes = renderer_passes(stage_parts(bench->offscreen.stage)->renderer, &count);
        for (size_t i = 0; frame > 0 && i < count; i++) {
            double before = json_real_value(json_object_get(totals, passes[i].name));
            json_object_set_new(totals, passes[i].name, json_real(before + passes[i].ms));
        }
    }
    if (status == STATUS_OK)
        report_passes(bench, totals, frames);
    json_decref(totals);
    return status;
}

static Status measure(Bench *bench, double load_ms) {
    double first_ms;
    bench->moment = stage_moment(bench->offscreen.stage);
    bench->moment.complete = true;
    Status status = draw(bench, NULL, &first_ms);
    if (status != STATUS_OK)
        return status;
    cli_print(bench->call, "%s, %dx%d\n\n", gl_context_caps(bench->offscreen.context)->renderer, bench->moment.width,
              bench->moment.height);
    report(bench, "load_ms", "loading", load_ms, "ms");
    report(bench, "first_frame_ms", "first whole frame", first_ms, "ms");
    status = time_frames(bench);
    report(bench, "peak_rss_mb", "peak memory", os_peak_memory_mb(), "MB");
    return status == STATUS_OK ? time_passes(bench) : status;
}

static Status run(Invocation *call) {
    double start = os_seconds();
    Bench bench = {.call = call};
    Status status = offscreen_open(call, &bench.offscreen);
    if (status == STATUS_OK)
        status = measure(&bench, ms_since(start));
    offscreen_close(&bench.offscreen);
    return status;
}

const Command bench_command = {
    .name = "bench",
    .summary = "Time loading and frames, pass by pass",
    .description = "The camera turns a full circle in --frames frames (default: 60) while time runs, so no frame "
                   "repeats. On a software renderer the times are the processor's, and say little about a GPU.",
    .all_settings = true,
    .run = run,
};
