// Java-style .properties text: key=value lines, # and ! comments, backslash continuations.
#pragma once

#include "base/str.h"

typedef struct {
    const char *key;
    const char *value; // trimmed
    int line;          // where the entry starts, from 1
} Property;

// Entries in file order, repeats included, as an stb_ds array whose strings live in the arena. Never fails.
Property *properties_parse(Arena *arena, Str text);
// The last value of a key, or NULL.
const char *properties_get(const Property *properties, const char *key);
// Appends a value so that properties_parse reads it back unchanged.
void properties_escape(Text *out, Str value);
