// Builds every program of a pack on the real driver, under its own settings or under each of many.
#pragma once

#include "base/ci.h"
#include "check/target.h"
#include "gl/context.h"
#include "pack/pack.h"

typedef struct {
    const Pack *pack;
    const Settings *settings;  // its profile, options and macros; a sweep starts from them
    const GlContext *context;  // current on this thread
    const CheckTarget *target; // NULL for the driver itself
    Jobs *jobs;
    bool sweep;
    Shard shard;               // of the programs, or in a sweep of the profiles and options
    const char *source_folder; // where the rewritten shaders go; may be NULL
    // Called now and then during a sweep, on this thread. May be NULL.
    void (*progress)(void *context, size_t done, size_t total);
    void *progress_context;
} CheckParams;

typedef struct {
    Diag diag;
    const Assignment *settings; // in a sweep, the fewest changes that bring it about
    size_t setting_count;
} Finding;

typedef struct {
    size_t programs;
    size_t variants; // settings tried
    size_t profiles, options;
    const char **plumbing; // stb_ds array: the switches that were left out, because they are not settings
    size_t values_skipped; // because those on both sides of them gave code of the same shape
    size_t builds;         // distinct programs that the driver accepted
} Coverage;

typedef struct {
    Arena arena;
    Status status;
    Finding *findings; // stb_ds arrays; errors first
    JunitCase *cases;  // the pack, and each program, profile and option
    Coverage coverage;
} CheckReport;

// `diags` receives only what keeps the check from running, such as an option that the pack lacks.
CheckReport check_pack(const CheckParams *params, Diags *diags);
void check_report_free(CheckReport *report);

// The diagnostic, with the settings that reproduce it named in its message.
Diag finding_with_settings(const Finding *finding, Arena *arena);
