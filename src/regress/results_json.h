// results.json, both ways.
#pragma once

#include "base/json.h"
#include "regress/results.h"

#define RESULTS_FILE_NAME "results.json"

json_t *results_to_json(const Results *results);
// Adds the keys that tell of a comparison.
void comparison_to_json(const Comparison *comparison, json_t *object);
// Adds the results of a report, from its folder or zip. Reports "results-invalid".
bool results_read(const char *path, Results *out, Diags *diags);
