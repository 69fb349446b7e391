#include "regress/results.h"

#include "base/array.h"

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
