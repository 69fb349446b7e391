// voxshade test: draws a suite, or takes results from elsewhere, and reports on them.
#include "cli/command.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "regress/baselines.h"
#include "regress/merge.h"
#include "regress/report.h"
#include "regress/results_json.h"
#include "regress/run.h"

#include <stdio.h>

#define USUAL_REPORT_FOLDER "voxshade-report"

typedef struct {
    Invocation *call;
    Shard shard;
    Suite *suite;       // NULL when merging
    const Shot **shots; // stb_ds array
    size_t finished;
    Results results;
} Session;

// A fault in a pack's file is marked there, and the shot at its line of the suite.
static void annotate(const Session *session, const ShotResult *result, Diags *diags) {
    const Shot *shot = &session->suite->shots[result->index];
    const Diag *fault = diags_first_error(diags);
    const char *message = arena_printf(&session->call->arena, "%s: %s", result->name, result->message);
    Text text = {0};
    if (fault && fault->place.line > 0)
        annotation_write(&text, fault, shot->settings.pack);
    annotation_write(
        &text, &(Diag){SEVERITY_ERROR, "screenshot", {session->suite->path, shot->line}, .message = message}, NULL);
    fputs(text.ptr, stderr);
    text_free(&text);
}

static void show_progress(void *context, const ShotResult *result, Diags *diags) {
    Session *session = context;
    diags_add_all(session->call->diags, diags);
    cli_show_diags(session->call);
    fprintf(stderr, "[%zu/%td] %-7s %s (%.1f s): %s\n", ++session->finished, arrlen(session->shots),
            shot_outcome(result), result->name, result->seconds, result->message);
    if (result->exit_status != STATUS_OK && annotations_wanted())
        annotate(session, result, diags);
}

// Without --out there is a report only when there is something to see, or an older one that would mislead.
static const char *report_folder(const Session *session) {
    Invocation *call = session->call;
    if (cli_flag(call, "out") || cli_flag(call, "accept"))
        return cli_flag(call, "out");
    const char *folder =
        session->suite ? suite_file(session->suite, USUAL_REPORT_FOLDER, &call->arena) : USUAL_REPORT_FOLDER;
    if (os_file_info(folder).kind != FILE_MISSING)
        return folder;
    if (session->suite && results_status(&session->results) == STATUS_OK)
        return NULL;
    return os_write_file(path_join(&call->arena, folder, ".gitignore"), STR("*\n"), call->diags) ? folder : NULL;
}

static void show_advice(const Session *session) {
    const Invocation *call = session->call;
    bool pictures_differ = false, has_nan = false;
    array_each (shot, session->results.shots) {
        has_nan |= shot->has_nan;
        pictures_differ |= shot->exit_status == STATUS_DIFFERENT && !shot->has_nan;
    }
    if (pictures_differ)
        cli_print(call, "If the new pictures are right, take them with --update, or from a CI run with --accept.\n");
    if (has_nan)
        cli_print(call,
                  "A shot with a NaN gets no baseline. If the NaN is harmless, put check-nan = false in the suite.\n");
}

static Status conclude(const Session *session) {
    Invocation *call = session->call;
    const Results *results = &session->results;
    array_each (path, results->stale)
        diag_warning(call->diags, "baseline-stale", IN_FILE(*path),
                     "the suite has no such shot, so this can be deleted");
    if (results->baseline_driver)
        diag_warning(call->diags, "driver-differs", NOWHERE, "the baselines were drawn by %s, and these by %s",
                     results->baseline_driver, results->driver);
    const char *folder = report_folder(session);
    bool reported = folder && report_write(results, folder, call->data_folder, call->diags);
    json_object_update_new(call->result, results_to_json(results));
    cli_show_diags(call);
    array_each (shot, results->shots)
        if (shot->exit_status != STATUS_OK || (shot->updated && session->finished == 0))
            cli_print(call, "%-7s %s: %s\n", shot_outcome(shot), shot->name, shot->message);
    cli_print(call, "%s.\n", results_summary(results, &call->arena));
    show_advice(session);
    if (reported)
        cli_print(call, "The report is %s\n", path_join(&call->arena, folder, "index.html"));
    return reported || !cli_flag(call, "out") ? results_status(results) : STATUS_BAD_INPUT;
}

static Status list(const Session *session) {
    json_t *shots = json_array();
    array_each (shot, session->shots) {
        cli_print(session->call, "%s\n", (*shot)->name);
        json_array_append_new(shots, json_pack("{so}", "name", json_from_text((*shot)->name)));
    }
    cli_result(session->call, "shots", shots);
    return STATUS_OK;
}

static Status draw(Session *session) {
    Invocation *call = session->call;
    GlContext *context = gl_context_headless(call->diags);
    if (!context)
        return STATUS_UNSUPPORTED;
    RunParams params = {session->suite, session->shots, context, cli_flag(call, "update"), show_progress, session};
    session->results.shard = session->shard;
    bool ran = suite_run(&params, &session->results, call->diags);
    gl_context_destroy(context);
    return ran ? conclude(session) : STATUS_BAD_INPUT;
}

static Status run_session(Session *session) {
    Invocation *call = session->call;
    if (cli_flag(call, "merge"))
        return results_merge(cli_flag_values(call, "merge"), &session->results, call->diags) ? conclude(session)
                                                                                             : STATUS_BAD_INPUT;
    session->suite = suite_load(call->operands ? call->operands[0] : SUITE_FILE_NAME, call->diags);
    if (!session->suite ||
        !suite_select(session->suite, cli_flag_values(call, "only"), session->shard, call->diags, &session->shots))
        return STATUS_BAD_INPUT;
    if (cli_flag(call, "list"))
        return list(session);
    if (!cli_flag(call, "accept"))
        return draw(session);
    bool accepted =
        baselines_accept(session->suite, session->shots, cli_flag(call, "accept"), &session->results, call->diags);
    return accepted ? conclude(session) : STATUS_BAD_INPUT;
}

static Status run(Invocation *call) {
    static const char *const CLASHES[][2] = {{"merge", "update"}, {"merge", "accept"}, {"merge", "list"},
                                             {"merge", "only"},   {"merge", "shard"},  {"list", "update"},
                                             {"list", "accept"},  {"accept", "update"}};
    for (size_t i = 0; i < COUNT_OF(CLASHES); i++)
        if (cli_flag(call, CLASHES[i][0]) && cli_flag(call, CLASHES[i][1]))
            return cli_usage_error(call, "--%s and --%s do not go together", CLASHES[i][0], CLASHES[i][1]);
    Session session = {.call = call};
    if (!cli_shard(call, &session.shard))
        return STATUS_BAD_INPUT;
    cli_result(call, "shots", json_array());
    Status status = run_session(&session);
    results_free(&session.results);
    arrfree(session.shots);
    suite_destroy(session.suite);
    return status;
}

static const Flag flags[] = {
    {"update", .help = "Write the baselines that are missing or no longer hold"},
    {"accept", "DIR", .help = "Do the same with the pictures of a CI run, from its folder or zip; draws nothing"},
    {"only", "GLOB", .help = "Take only the shots whose names match, with * and ?; repeatable"},
    {"list", .help = "Print the names of the shots, and draw nothing"},
    {"shard", "I/N", .help = "Do part I of N, for a CI matrix"},
    {"out", "DIR",
     .help = "Where index.html, junit.xml, results.json and the pictures go (default: " USUAL_REPORT_FOLDER
             " beside the suite, on a failure)"},
    {"merge", "DIR...", "Join the results of the shards; draws nothing", .many = true},
    {0},
};

const Command test_command = {
    .name = "test",
    .summary = "Render a suite of shots, and compare them with their baselines",
    .description =
        "SUITE is a " SUITE_FILE_NAME " or its folder, by default the one here. The baselines lie beside it in "
        "screenshots/<renderer>/. Needs no display and no GPU.",
    .operands = "[SUITE]",
    .max_operands = 1,
    .flags = flags,
    .run = run,
};
