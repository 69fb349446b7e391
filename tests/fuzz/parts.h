// For parsers that read several texts: a fuzzer's input is cut at form feeds.
#pragma once

#include "base/str.h"

// The next part, as a string in the arena. NULL if it is empty.
static inline const char *take_part(Str *input, Arena *arena) {
    Str part;
    str_cut(*input, '\f', &part, input);
    return part.len > 0 ? str_copy(arena, part) : NULL;
}
