#include "regress/results.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "regress/html.h"

#include <stdlib.h>

const char *shot_status_name(ShotStatus status) {
    static const char *const NAMES[SHOT_STATUS_COUNT] = {"passed", "failed", "new", "error"};
    return NAMES[status];
}

const char *shot_outcome(const ShotResult *result) {
    return result->updated ? "written" : shot_status_name(result->status);
}

const char *picture_kind_name(PictureKind kind) {
    static const char *const NAMES[PICTURE_COUNT] = {"expected", "actual", "difference"};
    return NAMES[kind];
}

void shot_result_free(ShotResult *result) {
    for (PictureKind kind = 0; kind < PICTURE_COUNT; kind++)
        text_free(&result->pictures[kind]);
}

void results_free(Results *results) {
    array_each (shot, results->shots)
        shot_result_free(shot);
    arrfree(results->shots);
    arrfree(results->stale);
    arena_free(&results->arena);
    *results = (Results){0};
}

static int by_suite_order(const void *left, const void *right) {
    const ShotResult *a = left, *b = right;
    return a->index != b->index ? (a->index > b->index) - (a->index < b->index) : strcmp(a->name, b->name);
}

void results_sort(Results *results) {
    if (results->shots)
        qsort(results->shots, arrlenu(results->shots), sizeof *results->shots, by_suite_order);
}

Status results_status(const Results *results) {
    Status status = STATUS_OK;
    array_each (shot, results->shots)
        status = shot->exit_status > status ? shot->exit_status : status;
    return status;
}

const char *results_summary(const Results *results, Arena *arena) {
    static const char *const WORDS[] = {"passed", "failed", "without a baseline", "in error", "written"};
    size_t counts[COUNT_OF(WORDS)] = {0};
    array_each (shot, results->shots)
        counts[shot->updated ? SHOT_STATUS_COUNT : shot->status]++;
    const char *summary = "";
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (counts[i] > 0)
            summary = arena_printf(arena, "%s%s%zu %s", summary, *summary ? ", " : "", counts[i], WORDS[i]);
    return *summary ? summary : "no shots";
}

static void write_junit(const Results *results, Text *out) {
    JunitCase *cases = NULL;
    array_each (shot, results->shots) {
        JunitCase each = {results->family, shot->name, JUNIT_PASSED, shot->message, shot->detail, shot->seconds};
        if (shot->exit_status != STATUS_OK)
            each.outcome = shot->status == SHOT_ERROR ? JUNIT_ERROR : JUNIT_FAILED;
        arrput(cases, each);
    }
    junit_write(out, "voxshade test", cases, arrlenu(cases));
    arrfree(cases);
}

static void write_json(const Results *results, Text *out) {
    json_t *object = results_to_json(results);
    char *text = json_dumps(object, JSON_INDENT(2) | JSON_REAL_PRECISION(9));
    text_printf(out, "%s\n", text);
    free(text);
    json_decref(object);
}

static bool write_pictures(const Results *results, const char *folder, Arena *arena, Diags *diags) {
    array_each (shot, results->shots) {
        for (PictureKind kind = 0; kind < PICTURE_COUNT; kind++) {
            const char *path = arena_printf(arena, "%s/%s/%s.png", folder, picture_kind_name(kind), shot->name);
            if (shot->pictures[kind].len > 0 && !os_write_file(path, text_str(&shot->pictures[kind]), diags))
                return false;
        }
    }
    return true;
}

bool results_write(const Results *results, const char *folder, const char *data_folder, Diags *diags) {
    Arena arena = {0};
    Text html = {0}, junit = {0}, json = {0};
    write_junit(results, &junit);
    write_json(results, &json);
    bool written = html_report(results, data_folder, &html, diags) && write_pictures(results, folder, &arena, diags) &&
                   os_write_file(path_join(&arena, folder, "index.html"), text_str(&html), diags) &&
                   os_write_file(path_join(&arena, folder, "junit.xml"), text_str(&junit), diags) &&
                   os_write_file(path_join(&arena, folder, RESULTS_FILE_NAME), text_str(&json), diags);
    text_free(&html);
    text_free(&junit);
    text_free(&json);
    arena_free(&arena);
    return written;
}
