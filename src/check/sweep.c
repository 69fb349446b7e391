// Tries every profile, and each option changed alone.
#include "check/variant.h"

#include "base/array.h"
#include "base/os.h"

#include <stdlib.h>

enum {
    TRACED_ERROR_LIMIT = 8, // how many of a profile's errors are each traced to their own options
    KEPT_ERROR_LIMIT = 5,   // for one setting
};

// One profile or one option.
typedef struct {
    const Checker *checker;
    const Profile *profile;
    const Option *option;
    Arena arena;
    Finding *findings; // stb_ds array
    size_t variants, values_skipped;
    double seconds;
} Task;

// The warnings of a setting that fails mostly follow from its errors, and are left out.
static void keep_findings(Task *task, const Variant *variant, const Assignment *changes) {
    const Assignment *settings = arena_copy(&task->arena, changes, arrlenu(changes) * sizeof *changes);
    bool fails = false;
    array_each (finding, variant->findings)
        fails |= finding->diag.severity == SEVERITY_ERROR;
    int errors = 0;
    array_each (finding, variant->findings)
        if (!fails || (finding->diag.severity == SEVERITY_ERROR && errors++ < KEPT_ERROR_LIMIT))
            arrput(task->findings, ((Finding){diag_copy(&finding->diag, &task->arena), settings, arrlenu(changes)}));
}

static Variant try_value(Task *task, const char *value) {
    Assignment *changes = NULL;
    arrput(changes, ((Assignment){task->option->name, value}));
    Variant variant = variant_build(task->checker, changes, NULL);
    keep_findings(task, &variant, changes);
    task->variants++;
    arrfree(changes);
    return variant;
}

static uint64_t signature_with(Task *task, const char *value) {
    Variant variant = try_value(task, value);
    uint64_t signature = variant.signature;
    variant_free(&variant);
    return signature;
}

typedef struct {
    const char *text;
    double number;
    int kind; // numbers of one kind have the same type and sign; 0 for a word
} Value;

static Value read_value(const char *text) {
    Value value = {.text = text};
    Str digits = str_from(text);
    bool suffixed = str_strip_suffix(&digits, "f");
    if (str_to_double(digits, &value.number))
        value.kind = 2 + (value.number > 0) - (value.number < 0) + 3 * (suffixed ? 2 : strpbrk(text, ".eE") != NULL);
    // These may not be what they seem: 08 is not a number, and neither is 1f.
    bool dubious = !strchr(text, '.') && (suffixed || (text[0] == '0' && text[1]));
    value.kind = dubious ? 0 : value.kind;
    return value;
}

static int compare_values(const void *a, const void *b) {
    const Value *x = a;
    const Value *y = b;
    return x->number != y->number ? (x->number > y->number ? 1 : -1) : strcmp(x->text, y->text);
}

// Takes from *pending the numbers that would send every #if the same way as `tried` did.
static Value *take_alike(const Task *task, Value **pending, Value tried, Survey *const *surveys) {
    const char *name = task->option->name;
    Value *alike = NULL;
    if (tried.kind == 0 || pack_properties_test(task->checker->params->pack, name))
        return NULL;
    for (ptrdiff_t i = 0; i < arrlen(*pending); i++) {
        Value value = (*pending)[i];
        if (value.kind == tried.kind && variant_keeps_branches(surveys, name, value.text)) {
            arrput(alike, value);
            arrdel(*pending, i);
            i--;
        }
    }
    return alike;
}

// If the ends give code of the same shape as the value that was tried, so does all between them.
static void try_alike(Task *task, Value *alike, Value tried, uint64_t signature) {
    ptrdiff_t first = 0;
    ptrdiff_t end = arrlen(alike);
    bool same = true;
    if (first < end && alike[first].number < tried.number)
        same &= signature_with(task, alike[first++].text) == signature;
    if (first < end && alike[end - 1].number > tried.number)
        same &= signature_with(task, alike[--end].text) == signature;
    for (; first < end && !same; first++)
        signature_with(task, alike[first].text);
    task->values_skipped += (size_t)(end - first);
    arrfree(alike);
}

static void sweep_option(Task *task) {
    const Checker *checker = task->checker;
    Value current = read_value(checker->values.values[task->option->index]);
    Value *pending = NULL;
    array_each (value, task->option->values)
        if (strcmp(*value, current.text) != 0)
            arrput(pending, read_value(*value));
    if (pending)
        qsort(pending, arrlenu(pending), sizeof *pending, compare_values);
    try_alike(task, take_alike(task, &pending, current, checker->surveys), current, unchanged_signature(checker));
    while (arrlen(pending) > 0) {
        Value value = pending[0];
        arrdel(pending, 0);
        Variant variant = try_value(task, value.text);
        Value *alike = take_alike(task, &pending, value, variant.surveys);
        uint64_t signature = variant.signature;
        variant_free(&variant);
        try_alike(task, alike, value, signature);
    }
    arrfree(pending);
}

static bool has_finding(const Finding *findings, const Diag *diag, Arena *arena) {
    Str key = finding_key(diag, arena);
    array_each (finding, findings)
        if (str_equal(finding_key(&finding->diag, arena), key))
            return true;
    return false;
}

static Assignment *changes_without(const Assignment *changes, ptrdiff_t left_out) {
    Assignment *rest = NULL;
    for (ptrdiff_t i = 0; i < arrlen(changes); i++)
        if (i != left_out)
            arrput(rest, changes[i]);
    return rest;
}

// Drops each change in turn that the error does not need, and keeps what the rest bring about.
static void trace_error(Task *task, const Diag *error, const Assignment *all_changes, const char *const *programs) {
    Assignment *changes = changes_without(all_changes, -1);
    for (ptrdiff_t i = arrlen(changes) - 1; i >= 0 && arrlen(changes) > 1; i--) {
        Assignment *fewer = changes_without(changes, i);
        Variant variant = variant_build(task->checker, fewer, programs);
        if (has_finding(variant.findings, error, &variant.arena))
            arrdel(changes, i);
        variant_free(&variant);
        arrfree(fewer);
    }
    Variant smallest = variant_build(task->checker, changes, programs);
    keep_findings(task, &smallest, changes);
    variant_free(&smallest);
    arrfree(changes);
}

static Assignment *profile_changes(const Task *task) {
    const Checker *checker = task->checker;
    size_t count;
    const Option *options = pack_options(checker->params->pack, &count);
    Assignment *changes = NULL;
    for (size_t i = 0; i < count; i++) {
        const char *value = task->profile->values[i];
        array_each (given, checker->params->settings->options)
            if (strcmp(given->name, options[i].name) == 0)
                value = NULL; // --set beats a profile
        if (value && strcmp(value, checker->values.values[i]) != 0)
            arrput(changes, ((Assignment){options[i].name, value}));
    }
    return changes;
}

static void sweep_profile(Task *task) {
    Assignment *changes = profile_changes(task);
    Variant variant = variant_build(task->checker, changes, NULL);
    task->variants++;
    int traced = 0;
    array_each (finding, variant.findings)
        if (finding->diag.severity == SEVERITY_ERROR && !has_finding(task->findings, &finding->diag, &variant.arena) &&
            traced++ < TRACED_ERROR_LIMIT)
            trace_error(task, &finding->diag, changes, variant.failed_programs);
    for (ptrdiff_t i = arrlen(variant.findings) - 1; i >= 0; i--)
        if (has_finding(task->findings, &variant.findings[i].diag, &variant.arena))
            arrdel(variant.findings, i);
    keep_findings(task, &variant, changes);
    variant_free(&variant);
    arrfree(changes);
}

static void run_task(void *context, size_t index) {
    Task *task = (Task *)context + index;
    double start = os_seconds();
    if (task->profile)
        sweep_profile(task);
    else
        sweep_option(task);
    task->seconds = os_seconds() - start;
}

static void show_progress(void *context, size_t done) {
    const Task *tasks = context;
    const CheckParams *params = tasks->checker->params;
    if (params->progress)
        params->progress(params->progress_context, done, arrlenu(tasks));
}

// Profiles come first, because they take longest.
static Task *list_tasks(const Checker *checker) {
    size_t profile_count;
    const Profile *profiles = pack_profiles(checker->params->pack, &profile_count);
    const Option **options = list_public_options(checker->params->pack, &checker->report->coverage.plumbing);
    Task *tasks = NULL;
    for (size_t i = 0; i < profile_count + arrlenu(options); i++)
        if (shard_holds(checker->params->shard, i))
            arrput(tasks, i < profile_count ? ((Task){checker, .profile = &profiles[i]})
                                            : ((Task){checker, .option = options[i - profile_count]}));
    arrfree(options);
    return tasks;
}

static void merge_task(Checker *checker, Task *task) {
    Coverage *coverage = &checker->report->coverage;
    array_each (finding, task->findings)
        add_finding(checker, finding);
    add_case(checker, task->profile ? "profiles" : "options", task->profile ? task->profile->name : task->option->name,
             task->findings, task->seconds);
    coverage->profiles += task->profile != NULL;
    coverage->options += task->option != NULL;
    coverage->variants += task->variants;
    coverage->values_skipped += task->values_skipped;
    arrfree(task->findings);
    arena_free(&task->arena);
}

void check_sweep(Checker *checker) {
    Task *tasks = list_tasks(checker);
    compiler_run(checker->compiler, &(CompilerTasks){arrlenu(tasks), run_task, show_progress, tasks});
    // Options are merged first, so that a warning is put down to one option rather than to a whole profile.
    array_each (task, tasks)
        if (task->option)
            merge_task(checker, task);
    array_each (task, tasks)
        if (task->profile)
            merge_task(checker, task);
    arrfree(tasks);
}
