// The values that models, blockstates and animations may hold, so that their readers need not doubt them.
#pragma once

#include "base/json_read.h"

// Warns "json-damaged" against `name` for the first that is of another type.
bool validate_json(const json_t *file, const char *name, Diags *diags);
