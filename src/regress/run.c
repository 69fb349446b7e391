#include "regress/run.h"

#include "base/array.h"
#include "base/os.h"
#include "regress/baselines.h"
#include "stage/stage.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const Shot *shot;
    const char *shared;  // names what a stage would have to load for it, the dearest first
    const char *command; // draws it alone
} Turn;

static const char *take_text(Text *text, Arena *arena) {
    const char *copy = str_copy(arena, text_str(text));
    text_free(text);
    return copy;
}

static Turn make_turn(const Shot *shot, const char *data_folder, Arena *arena) {
    Settings settings = settings_copy(&shot->settings);
    Diags *ignored = diags_create(); // the stage reports them in the shot's turn
    settings_apply_scene(&settings, data_folder, ignored);
    Text shared = {0}, command = {0};
    text_printf(&shared, "%s %" PRId64 " %d %s %s", settings.world ? settings.world : "", settings.seed,
                settings.dimension, settings.pack, settings.profile ? settings.profile : "");
    array_each (option, settings.options)
        text_printf(&shared, " %s=%s", option->name, option->value);
    text_append(&command, STR("voxshade shot"));
    settings_write_flags(&settings, &command);
    text_append(&command, STR(" -o shot.png"));
    diags_destroy(ignored);
    settings_free(&settings);
    return (Turn){shot, take_text(&shared, arena), take_text(&command, arena)};
}

static int by_shared_parts(const void *left, const void *right) {
    const Turn *a = left, *b = right;
    int order = strcmp(a->shared, b->shared);
    return order ? order : (a->shot > b->shot) - (a->shot < b->shot);
}

static const char *format_errors(Diags *diags, Arena *arena) {
    Text text = {0};
    for (size_t i = 0; i < diags_count(diags); i++)
        if (diags_at(diags, i)->severity == SEVERITY_ERROR)
            diag_format(diags_at(diags, i), &text);
    return take_text(&text, arena);
}

static ShotResult run_shot(const RunParams *params, const Turn *turn, Stage *stage, Results *results, Diags *diags) {
    const Shot *shot = turn->shot;
    Arena *arena = &results->arena;
    double start = os_seconds();
    Status status = stage_load(stage, &shot->settings);
    if (status == STATUS_OK)
        status = stage_shoot(stage, shot->check_nan);
    const Diag *fault = diags_first_error(diags);
    ShotResult result = {shot->name,
                         shot->index,
                         SHOT_ERROR,
                         status,
                         .has_nan = status == STATUS_DIFFERENT,
                         .message = fault ? str_copy(arena, str_from(fault->message)) : "it could not be drawn",
                         .command = turn->command};
    if (status == STATUS_OK || result.has_nan) {
        Image picture = stage_picture(stage);
        image_encode_png(&picture, &result.pictures[PICTURE_ACTUAL]);
        baseline_judge(params->suite, results, &result, &picture, params->update, diags);
        image_free(&picture);
    }
    result.detail = format_errors(diags, arena);
    result.seconds = os_seconds() - start;
    return result;
}

static void run_shots(const RunParams *params, Stage *stage, Results *results, Diags *stage_diags) {
    Turn *turns = NULL;
    array_each (shot, params->shots)
        arrput(turns, make_turn(*shot, stage_parts(stage)->data_folder, &results->arena));
    if (turns)
        qsort(turns, arrlenu(turns), sizeof *turns, by_shared_parts);
    array_each (turn, turns) {
        diags_clear(stage_diags);
        ShotResult result = run_shot(params, turn, stage, results, stage_diags);
        arrput(results->shots, result);
        params->finished(params->finished_context, &result, stage_diags);
    }
    arrfree(turns);
    results_sort(results);
}

bool suite_run(const RunParams *params, Results *out, Diags *diags) {
    const Caps *caps = gl_context_caps(params->context);
    out->family = str_copy(&out->arena, str_from(gl_context_family(params->context)));
    out->driver = arena_printf(&out->arena, "%s, OpenGL %s", caps->renderer, caps->version);
    Diags *stage_diags = diags_create();
    Stage *stage = stage_create(params->context, stage_diags);
    diags_add_all(diags, stage_diags);
    bool created = stage != NULL;
    if (created)
        run_shots(params, stage, out, stage_diags);
    stage_destroy(stage);
    diags_destroy(stage_diags);
    return created && baselines_finish(params->suite, out, diags);
}
