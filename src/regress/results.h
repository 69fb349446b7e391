// What came of a run of a suite, and the folder that records it.
#pragma once

#include "base/json.h"
#include "regress/suite.h"

#define RESULTS_FILE_NAME "results.json"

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

// results_json.c
json_t *results_to_json(const Results *results);
// Adds the keys that tell of a comparison.
void comparison_to_json(const Comparison *comparison, json_t *object);
// Adds what results_write wrote, from a folder or a zip. Reports "results-invalid".
bool results_read(const char *path, Results *out, Diags *diags);

// Writes index.html, junit.xml, results.json and the pictures.
bool results_write(const Results *results, const char *folder, const char *data_folder, Diags *diags);
// Joins the results in a NULL-terminated list of folders. Reports "merge-conflict", and "shard-missing" unless all the
// parts of a sharded run are there.
bool results_merge(const char *const *paths, Results *out, Diags *diags);
