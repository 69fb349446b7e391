// JSON as people save it, read into Jansson values.
#pragma once

#include "base/diag.h"

#include <jansson.h>

enum { JSON_SIZE_LIMIT = 16 << 20, JSON_MEMORY_LIMIT = 256 << 20 };

// Accepts a byte-order mark, comments, trailing commas, raw line breaks in strings and text after the value; bytes
// outside ASCII read as '?', and all numbers as reals.
// Warns "json-damaged" or "json-too-large" against `name` and returns NULL on failure.
json_t *json_read(Str text, const char *name, Diags *diags);
// Roughly, the bytes that the text takes once read.
size_t json_memory_needed(Str text);

// The value, also if it was put in quotes; else the fallback.
double json_as_number(const json_t *value, double fallback);
bool json_as_bool(const json_t *value, bool fallback);
// A member of an object, or the fallback if it is absent or of another type. The object may be NULL.
double json_number_or(const json_t *object, const char *key, double fallback);
bool json_bool_or(const json_t *object, const char *key, bool fallback);
const char *json_string_or(const json_t *object, const char *key, const char *fallback);
// As json_number_or, truncated and clamped to low..high.
int json_int_within(const json_t *object, const char *key, int fallback, int low, int high);
