// Collects diagnostics into the report.
#include "check/checker.h"

#include "base/array.h"

Severity check_severity(const Diag *diag) {
    return strcmp(diag->id, "include-case") == 0 ? SEVERITY_ERROR : diag->severity;
}

bool is_driver_limit(const Checker *checker, const Diag *diag) {
    Str id = str_from(diag->id);
    return !checker->params->target && diag->severity == SEVERITY_ERROR &&
           (str_ends(id, "-unsupported") || str_is(id, "option-needed"));
}

// One #include has one fault, however it is worded.
Str finding_key(const Diag *diag, Arena *arena) {
    const char *message = str_starts(str_from(diag->id), "include-") ? "" : diag->message;
    return str_from(arena_printf(arena, "%s\n%s:%d\n%s", diag->id, diag->place.file ? diag->place.file : "",
                                 diag->place.line, message));
}

void add_finding(Checker *checker, const Finding *finding) {
    Arena *arena = &checker->report->arena;
    const Diag *diag = &finding->diag;
    Str key = finding_key(diag, arena);
    for (size_t i = 0; i < finding->setting_count && diag->severity == SEVERITY_ERROR; i++)
        key = str_from(arena_printf(arena, "%s\n%s", key.ptr, finding->settings[i].name));
    if (map_get(&checker->known, key))
        return;
    map_put(&checker->known, key, checker);
    Finding copy = {diag_copy(diag, arena),
                    arena_copy(arena, finding->settings, finding->setting_count * sizeof(Assignment)),
                    finding->setting_count};
    arrput(checker->report->findings, copy);
}

Diag finding_with_settings(const Finding *finding, Arena *arena) {
    Diag diag = finding->diag;
    for (size_t i = 0; i < finding->setting_count; i++)
        diag.message =
            arena_printf(arena, "%s %s--set %s=%s%s", diag.message, i == 0 ? "[with " : "", finding->settings[i].name,
                         finding->settings[i].value, i + 1 == finding->setting_count ? "]" : "");
    return diag;
}

void add_case(Checker *checker, const char *group, const char *name, const Finding *findings, double seconds) {
    Arena *arena = &checker->report->arena;
    JunitCase result = {group, str_copy(arena, str_from(name)), .seconds = seconds};
    Text detail = {0};
    array_each (finding, findings) {
        if (finding->diag.severity != SEVERITY_ERROR)
            continue;
        Diag diag = finding_with_settings(finding, arena);
        diag_format(&diag, &detail);
        result.outcome = JUNIT_FAILED;
        result.message = result.message ? result.message : str_copy(arena, str_from(diag.message));
    }
    result.detail = str_copy(arena, text_str(&detail));
    arrput(checker->report->cases, result);
    text_free(&detail);
}
