// Where models, blockstates and animations must have numbers.
#pragma once

#include "base/json_read.h"

// Warns "json-damaged" against `name` for the first such place that holds something else.
bool numbers_check(const json_t *file, const char *name, Diags *diags);
