// The pictures that a suite expects of one family of drivers: screenshots/<family>/<name>.png beside it.
#pragma once

#include "regress/results.h"
#include "regress/suite.h"

// Compares a shot's picture with its baseline, and fills in the result. With `update`, a baseline that is missing or
// does not hold is replaced, unless the shot had a NaN. The result's actual picture must be the PNG of `picture`.
void baseline_judge(const Suite *suite, Results *results, ShotResult *result, const Image *picture, bool update,
                    Diags *diags);
// Lists the stale baselines, and records which driver drew any that were written, or notes that another drew them.
bool baselines_finish(const Suite *suite, Results *results, Diags *diags);

// Takes the pictures of the chosen shots from the results of a run elsewhere, as if they had just been drawn with
// `update`. `shots` is an stb_ds array.
bool baselines_accept(const Suite *suite, const Shot *const *shots, const char *path, Results *out, Diags *diags);
