// Draws a suite's shots on one stage, and judges them.
#pragma once

#include "gl/context.h"
#include "regress/results.h"
#include "regress/suite.h"

typedef struct {
    const Suite *suite;
    const Shot *const *shots; // stb_ds array
    GlContext *context;
    bool update;
    // Told of each shot as it ends, with what it reported. Shots that share a world and a pack are drawn together.
    void (*finished)(void *context, const ShotResult *result, Diags *diags);
    void *finished_context;
} RunParams;

// False if nothing could be drawn or recorded. One shot's error does not stop the rest.
bool suite_run(const RunParams *params, Results *out, Diags *diags);
