// Small pieces of syntax that options, directives, keys and expressions share.
#pragma once

#include "base/str.h"

// Counts a fault, and says whether to report it. A report can be costly, as when it seeks the nearest right name.
static inline bool may_report(int *count) {
    enum { REPORT_LIMIT = 100 };
    return *count < REPORT_LIMIT && ++*count;
}

// The length of the letters, digits and underscores at the start.
size_t word_length(Str s);
// Takes them off *rest, with the spaces around them.
Str take_word(Str *rest);
// Stores up to `limit` space-separated words, and returns how many there are. A trailing comment is left out.
int split_words(Str s, Str *words, int limit);

// A decimal number, with or without an "f" after it.
bool parse_float_literal(Str s, double *value);
bool parse_float(Str s, float *value);
bool parse_int_between(Str s, int lowest, int highest, int *value);
// "true" or "1", "false" or "0".
bool parse_bool(Str s, bool *value);
// Reads PREFIX<n> from the start of *name, for n below `count`. Returns n, or -1 and leaves the name alone.
int take_numbered(Str *name, const char *prefix, int count);

typedef struct {
    const char *name;
    uint32_t value;
} NamedValue;

// The table ends with a NULL name. Ignores letter case.
bool parse_named(Str s, const NamedValue *table, uint32_t *value);

// A line such as "const float shadowDistance = 128.0; // [64.0 128.0]".
typedef struct {
    Str type, name, value;
    Str after; // what follows the semicolon
} ConstLine;

bool parse_const_line(Str line, ConstLine *out);
char *lower_case(Arena *arena, Str s);
