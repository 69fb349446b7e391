// What `check` and `test` give to a CI system: shards, JUnit XML and GitHub's annotations.
#pragma once

#include "base/diag.h"

// Part `index` of `count`, from 1. A zeroed Shard is the whole.
typedef struct {
    int index, count;
} Shard;

// Reads "2/5".
bool shard_parse(const char *text, Shard *out);
// Items are dealt out in turn, from 0.
bool shard_holds(Shard shard, size_t item);

// Appends text for an XML or HTML element or quoted attribute. What XML cannot hold becomes U+FFFD.
void markup_escape(Text *out, Str text);

typedef struct {
    const char *group, *name;
    enum { JUNIT_PASSED, JUNIT_FAILED, JUNIT_ERROR } outcome;
    const char *message, *detail; // unless it passed; the detail may be NULL
    double seconds;
} JunitCase;

// Appends a whole document.
void junit_write(Text *out, const char *suite, const JunitCase *cases, size_t count);

// Whether this runs under GitHub Actions.
bool annotations_wanted(void);
// Appends a line that GitHub shows beside the code. The diagnostic's file is relative to `folder`, which may be NULL.
void annotation_write(Text *out, const Diag *diag, const char *folder);
