// The syntax that the files of assets/blocks/ share: "head: body" entries, and patterns for block names.
#pragma once

#include "base/diag.h"

// Takes one entry, which lives as long as the arena. False if it is malformed.
typedef bool (*TableEntryFn)(void *context, Str head, Str body);

// An indented line continues an entry, and # starts a comment line. Reports "block-table-damaged".
bool table_read(Arena *arena, const char *path, TableEntryFn take, void *context, Diags *diags);

typedef struct {
    Str prefix, suffix; // around the *
    bool wild, leaves_out, only_unknown;
} NamePattern;

NamePattern name_pattern(Str word);
// `patterns` is an stb_ds array, in which those that leave names out may stand anywhere. `name` has no namespace.
bool name_matches(const NamePattern *patterns, Str name, bool known);
