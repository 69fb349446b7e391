// What came of a run of a suite.
#pragma once

#include "base/ci.h"
#include "regress/compare.h"

typedef enum { SHOT_PASSED, SHOT_FAILED, SHOT_NEW, SHOT_ERROR, SHOT_STATUS_COUNT } ShotStatus;
typedef enum { PICTURE_EXPECTED, PICTURE_ACTUAL, PICTURE_DIFFERENCE, PICTURE_COUNT } PictureKind;

typedef struct {
    const char *name;
    size_t index; // in the suite
    ShotStatus status;
    Status exit_status; // what this shot alone would make of the run
    bool updated;       // its baseline was written
    bool has_nan;
    const char *message; // one line
    const char *detail;  // diagnostics, as whole lines; may be empty
    const char *command; // renders the same picture
    double seconds;
    bool compared;
    Comparison comparison;
    Text pictures[PICTURE_COUNT]; // PNG files; a shot that passed keeps only the actual one
} ShotResult;

// A zeroed Results is empty.
typedef struct {
    Arena arena;
    const char *family, *driver; // of what drew the pictures
    const char *baseline_driver; // NULL unless another version drew the baselines
    Shard shard;
    ShotResult *shots;  // stb_ds arrays
    const char **stale; // baselines that no shot of the suite has
} Results;

void shot_result_free(ShotResult *result);
void results_free(Results *results);
// Into the order of the suite.
void results_sort(Results *results);
// The gravest of the shots'.
Status results_status(const Results *results);
// "10 passed, 2 failed".
const char *results_summary(const Results *results, Arena *arena);

// "passed", "failed", "new" or "error".
const char *shot_status_name(ShotStatus status);
// The same for people, who are told "written" of a shot whose baseline was.
const char *shot_outcome(const ShotResult *result);
// "expected", "actual" or "difference", which is also the folder that such pictures go in.
const char *picture_kind_name(PictureKind kind);
