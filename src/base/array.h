// Growable arrays are stb_ds's (arrput, arrlen, arrfree). Its maps are not thread-safe: use base/map.h.
#pragma once

#include <stb_ds.h>

// Visits a pointer to each element: array_each (pass, plan->passes) { ... }
// NOLINTBEGIN(bugprone-macro-parentheses): item is a declarator
#define array_each(item, array)                                                                                        \
    for (__typeof__((array)[0]) *item = (array); item && item < (array) + arrlen(array); item++)
// NOLINTEND(bugprone-macro-parentheses)

// Empties an array and keeps its memory.
#define array_clear(array) ((array) ? (void)(stbds_header(array)->length = 0) : (void)0)
