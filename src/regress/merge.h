// Joins the results of a CI matrix. A part that went missing must not make the whole pass.
#pragma once

#include "regress/results.h"

// `paths` is a NULL-terminated list of reports. Reports "merge-conflict", and "shard-missing" unless all the parts of a
// sharded run are there.
bool results_merge(const char *const *paths, Results *out, Diags *diags);
