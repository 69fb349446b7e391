// Patterns with at most one '*', for tables that speak of whole families of names.
#pragma once

#include "base/str.h"

// *wild becomes what the star stood for.
bool wildcard_match(const char *pattern, Str name, Str *wild);
const char *wildcard_fill(Arena *arena, const char *pattern, Str wild);
