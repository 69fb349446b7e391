// Short messages, shown over the picture for a while and printed on standard error.
#pragma once

#include "base/diag.h"

typedef struct {
    Text text;
    bool bad;
    double until;
} Notice;

enum { NOTICE_LIMIT = 3 };

// The newest comes first. A zeroed list is empty.
typedef struct {
    Notice list[NOTICE_LIMIT];
} Notices;

void notices_free(Notices *notices);
void notices_say(Notices *notices, const char *format, ...) __attribute__((format(PRINTF_STYLE, 2, 3)));
// Only over the picture.
void notices_show(Notices *notices, bool bad, Str text);
// Prints the diagnostics from an index on, and shows the first error unless `notices` is NULL. Returns where they end.
size_t notices_report(Notices *notices, Diags *diags, size_t index);
