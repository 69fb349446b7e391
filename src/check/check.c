// Checks a pack under the given settings, then hands over to the sweep.
#include "check/checker.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "pack/menu.h"
#include "pack/programs.h"

// Of all the folders, whose programs are in memory at once.
enum { CHECK_STEP_LIMIT = 2 * GLSL_BUDGET_STEPS };

typedef struct {
    const char *folder;
    const SurveyProgram *program;
    Diags *diags;
    double seconds;
} ProgramTask;

typedef struct {
    Checker *checker;
    ProgramTask *tasks; // stb_ds array
} ProgramTasks;

static SurveyParams survey_params(const Checker *checker, const char *folder) {
    return (SurveyParams){{&checker->caps, checker->params->settings, .jobs = checker->params->jobs}, .folder = folder};
}

static bool is_this_program(void *context, const char *path) {
    return strcmp(context, path) == 0;
}

static void build_program(void *context, size_t index) {
    const ProgramTasks *all = context;
    ProgramTask *task = &all->tasks[index];
    double start = os_seconds();
    if (task->program->program) {
        compiler_build(all->checker->compiler, &task->program->program->code, task->diags);
    } else { // its faults are among all the others, so get them again alone
        SurveyParams params = survey_params(all->checker, task->folder);
        params.plan.jobs = NULL;
        params.wanted = is_this_program;
        params.context = (void *)task->program->path;
        survey_destroy(pack_survey(all->checker->params->pack, &params, task->diags));
    }
    task->seconds = os_seconds() - start;
}

static void add_diags(Checker *checker, Diags *diags, const char *group, const char *name, double seconds) {
    Finding *findings = NULL;
    for (size_t i = 0; i < diags_count(diags); i++) {
        Finding finding = {.diag = *diags_at(diags, i)};
        finding.diag.severity = check_severity(&finding.diag);
        arrput(findings, finding);
        add_finding(checker, &finding);
    }
    add_case(checker, group, name, findings, seconds);
    arrfree(findings);
}

static ProgramTask *survey_folders(Checker *checker, Diags *diags) {
    const CheckParams *params = checker->params;
    ProgramTask *tasks = NULL;
    size_t count = 0, steps = 0;
    array_each (folder, pack_program_folders(params->pack)) {
        SurveyParams survey = survey_params(checker, *folder);
        arrput(checker->surveys, pack_survey(params->pack, &survey, diags));
        steps += arrlast(checker->surveys)->steps;
        if (arrlast(checker->surveys)->steps > GLSL_BUDGET_STEPS || steps > CHECK_STEP_LIMIT) {
            diag_error(diags, "pack-too-large", IN_FILE(*folder), "from here on, the pack is too large to check");
            checker->too_large = true;
            arrfree(tasks);
            break;
        }
        array_each (program, arrlast(checker->surveys)->programs) {
            map_put(&checker->programs, str_from(program->path), program);
            if (params->sweep || shard_holds(params->shard, count++))
                arrput(tasks, ((ProgramTask){*folder, program, .diags = diags_create()}));
        }
    }
    return tasks;
}

// The added ending keeps a shader from ever replacing the pack's own file.
static bool write_sources(const SurveyProgram *program, const char *folder, Diags *diags) {
    Arena arena = {0};
    bool written = true;
    for (ShaderStage stage = 0; program->program && written && stage < SHADER_STAGE_COUNT; stage++) {
        Str text = program->program->code.shaders[stage].text;
        const char *ending = stage == SHADER_COMPUTE ? "" : shader_extension(stage); // its path has one
        const char *name = arena_printf(&arena, "%s%s.core.glsl", program->path, ending);
        written = text.len == 0 || os_write_file(path_join(&arena, folder, name), text, diags);
    }
    arena_free(&arena);
    return written;
}

static bool check_programs(Checker *checker, Diags *trouble) {
    const CheckParams *params = checker->params;
    Diags *diags = diags_create();
    double start = os_seconds();
    ProgramTasks all = {checker, survey_folders(checker, diags)};
    check_files(params->pack, diags);
    menu_destroy(menu_create(params->pack, "en_us", diags));
    add_diags(checker, diags, "pack", "files and properties", os_seconds() - start);
    diags_destroy(diags);

    compiler_run(checker->compiler, &(CompilerTasks){arrlenu(all.tasks), build_program, .context = &all});
    bool written = true;
    array_each (task, all.tasks) {
        add_diags(checker, task->diags, "programs", task->program->path, task->seconds);
        diags_destroy(task->diags);
        written = written && (!params->source_folder || write_sources(task->program, params->source_folder, trouble));
    }
    checker->report->coverage.programs = arrlenu(all.tasks);
    arrfree(all.tasks);
    return written;
}

// Planning a frame is what searches for an option that turns off the need.
static void suggest_remedy(Checker *checker) {
    Diags *diags = diags_create();
    Plan *plan = NULL;
    SurveyParams params = survey_params(checker, NULL);
    if (pack_plan(checker->params->pack, &params.plan, diags, &plan) == STATUS_OK)
        plan_destroy(plan);
    const Diag *remedy = diags_find(diags, "option-needed");
    if (remedy)
        add_finding(checker, &(Finding){.diag = *remedy});
    diags_destroy(diags);
}

static bool needs_more_than_caps(const Checker *checker) {
    array_each (survey, checker->surveys)
        if ((*survey)->status == STATUS_UNSUPPORTED)
            return true;
    return false;
}

static Status judge(const Checker *checker) {
    Status status = STATUS_OK;
    array_each (finding, checker->report->findings) {
        if (finding->diag.severity != SEVERITY_ERROR)
            continue;
        if (!is_driver_limit(checker, &finding->diag))
            return STATUS_PACK_FAULT;
        status = STATUS_UNSUPPORTED;
    }
    return status;
}

static void put_errors_first(CheckReport *report) {
    Finding *sorted = NULL;
    for (int errors = 1; errors >= 0; errors--)
        array_each (finding, report->findings)
            if ((finding->diag.severity == SEVERITY_ERROR) == errors)
                arrput(sorted, *finding);
    arrfree(report->findings);
    report->findings = sorted;
}

CheckReport check_pack(const CheckParams *params, Diags *diags) {
    CheckReport report = {.status = STATUS_BAD_INPUT};
    const Caps *driver = gl_context_caps(params->context);
    Checker checker = {params, params->target ? check_target_caps(params->target, driver, &report.arena) : *driver,
                       .report = &report};
    if (!pack_option_values(params->pack, params->settings, &report.arena, diags, &checker.values))
        return report;
    checker.compiler = compiler_create(params->context, &checker.caps, params->jobs);
    if (check_programs(&checker, diags)) {
        report.coverage.variants = !params->sweep || shard_holds(params->shard, 0);
        if (needs_more_than_caps(&checker))
            suggest_remedy(&checker);
        if (params->sweep && !checker.too_large)
            check_sweep(&checker);
        put_errors_first(&report);
        report.status = judge(&checker);
    }
    report.coverage.builds = compiler_accepted_count(checker.compiler);

    compiler_destroy(checker.compiler);
    array_each (survey, checker.surveys)
        survey_destroy(*survey);
    arrfree(checker.surveys);
    map_free(&checker.programs);
    map_free(&checker.known);
    return report;
}

void check_report_free(CheckReport *report) {
    arrfree(report->findings);
    arrfree(report->cases);
    arrfree(report->coverage.plumbing);
    arena_free(&report->arena);
}
