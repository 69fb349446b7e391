// voxshade check: builds a pack, and reports its faults at the author's own lines.
#include "cli/command.h"

#include "base/array.h"
#include "base/os.h"
#include "check/check.h"
#include "pack/survey.h"

#include <stdio.h>

enum { PROGRESS_INTERVAL_SECONDS = 5 };

static void show_progress(void *context, size_t done, size_t total) {
    double *last_shown = context;
    if (os_seconds() - *last_shown < PROGRESS_INTERVAL_SECONDS)
        return;
    *last_shown = os_seconds();
    fprintf(stderr, "swept %zu of %zu profiles and options\n", done, total);
}

static json_t *finding_json(const Finding *finding) {
    json_t *entry = json_from_diag(&finding->diag);
    json_t *settings = finding->setting_count > 0 ? json_object() : NULL;
    for (size_t i = 0; i < finding->setting_count; i++)
        json_object_set_new(settings, finding->settings[i].name, json_from_text(finding->settings[i].value));
    if (settings)
        json_object_set_new(entry, "settings", settings);
    return entry;
}

// Returns how many are errors.
static size_t show_findings(Invocation *call, const Pack *pack, const CheckReport *report) {
    json_t *entries = json_array();
    Text text = {0};
    size_t errors = 0;
    const char *folder = pack_disk_folder(pack, &call->arena);
    array_each (finding, report->findings) {
        Diag diag = finding_with_settings(finding, &call->arena);
        diag_format(&diag, &text);
        if (annotations_wanted())
            annotation_write(&text, &diag, folder);
        json_array_append_new(entries, finding_json(finding));
        errors += diag.severity == SEVERITY_ERROR;
    }
    fprintf(stderr, "%.*s", STR_ARG(text_str(&text)));
    text_free(&text);
    cli_result(call, "diagnostics", entries);
    return errors;
}

static const char *counted(Invocation *call, size_t count, const char *noun) {
    return arena_printf(&call->arena, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

static void show_sweep(Invocation *call, const Coverage *coverage) {
    size_t plumbing_count = arrlenu(coverage->plumbing);
    json_t *names = json_array();
    array_each (name, coverage->plumbing)
        json_array_append_new(names, json_from_text(*name));
    cli_result(call, "coverage",
               json_pack("{sI sI sI so sI sI}", "profiles", (json_int_t)coverage->profiles, "options",
                         (json_int_t)coverage->options, "options_hidden", (json_int_t)plumbing_count, "left_out", names,
                         "values_skipped", (json_int_t)coverage->values_skipped, "builds",
                         (json_int_t)coverage->builds));
    cli_print(call, "Swept %s and %s: %s, %s.\n", counted(call, coverage->profiles, "profile"),
              counted(call, coverage->options, "option"), counted(call, coverage->variants, "setting"),
              counted(call, coverage->builds, "distinct program"));
    if (coverage->values_skipped > 0 || plumbing_count > 0)
        cli_print(call, "Left out %s that cannot change the code's shape, and %s of the pack's own plumbing.\n",
                  counted(call, coverage->values_skipped, "value"), counted(call, plumbing_count, "macro"));
}

static void show_report(Invocation *call, const CheckParams *params, const CheckReport *report) {
    const Coverage *coverage = &report->coverage;
    cli_show_diags(call);
    size_t errors = show_findings(call, params->pack, report);
    size_t warnings = arrlenu(report->findings) - errors + diags_count(call->diags);
    cli_result(call, "programs", json_integer((json_int_t)coverage->programs));
    cli_result(call, "variants", json_integer((json_int_t)coverage->variants));
    cli_result(call, "renderer", json_from_text(gl_context_caps(params->context)->renderer));
    if (params->sweep)
        show_sweep(call, coverage);
    cli_print(call, "Checked %s: %s, %s.\n", counted(call, coverage->programs, "program"),
              counted(call, errors, "error"), counted(call, warnings, "warning"));
}

static bool write_junit(Invocation *call, const CheckReport *report, const char *path) {
    Text xml = {0};
    junit_write(&xml, "voxshade check", report->cases, arrlenu(report->cases));
    bool written = os_write_chosen_file(path, text_str(&xml), call->diags);
    text_free(&xml);
    return written;
}

static Status check_and_report(Invocation *call, CheckParams params) {
    double last_shown = os_seconds();
    params.progress = show_progress;
    params.progress_context = &last_shown;
    params.jobs = jobs_create(0);
    CheckReport report = check_pack(&params, call->diags);
    Status status = report.status;
    if (status != STATUS_BAD_INPUT) {
        show_report(call, &params, &report);
        if (cli_flag(call, "junit") && !write_junit(call, &report, cli_flag(call, "junit")))
            status = STATUS_BAD_INPUT;
    }
    check_report_free(&report);
    jobs_destroy(params.jobs);
    return status;
}

static Status run(Invocation *call) {
    const char *target = cli_flag(call, "target");
    CheckParams params = {.settings = &call->settings,
                          .target = target ? check_target_find(target) : NULL,
                          .sweep = cli_flag(call, "sweep") != NULL,
                          .source_folder = cli_flag(call, "write-source")};
    if (target && !params.target)
        return cli_usage_error(call, "--target takes macos or gl33, not '%s'", target);
    if (!cli_shard(call, &params.shard))
        return STATUS_BAD_INPUT;
    Pack *pack = pack_open(call->operands[0], call->data_folder, call->diags);
    GlContext *context = pack ? gl_context_headless(call->diags) : NULL;
    params.pack = pack;
    params.context = context;
    Status status = !pack ? STATUS_BAD_INPUT : !context ? STATUS_UNSUPPORTED : check_and_report(call, params);
    gl_context_destroy(context);
    pack_close(pack);
    return status;
}

static const Flag flags[] = {
    {"sweep", .help = "Also try every profile, and each option changed alone"},
    {"target", "macos|gl33", .help = "Apply that platform's macros and limits"},
    {"shard", "I/N", .help = "Do part I of N, for a CI matrix"},
    {"junit", "FILE", .help = "Write the results as JUnit XML"},
    {"write-source", "DIR", .help = "Write each shader as the driver is given it"},
    {0},
};

static const char *const settings[] = {"set", "profile", "define", "undefine", NULL};

const Command check_command = {
    .name = "check",
    .summary = "Compile and link a pack, and report faults at their file and line",
    .description =
        "Builds every enabled program of every dimension, and warns of what the game passes over in silence. "
        "Needs no baselines, no display and no GPU.",
    .operands = "PACK",
    .min_operands = 1,
    .max_operands = 1,
    .flags = flags,
    .settings = settings,
    .shows_lints = true,
    .run = run,
};
