// "Did you mean": the candidate nearest to a misspelt name.
#pragma once

#include "base/str.h"

// Start with (Suggestion){.wanted = name}, then offer each candidate.
typedef struct {
    Str wanted;
    const char *best; // borrowed; NULL while nothing is near enough
    size_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);
// "; did you mean 'PREFIXbest'?" to end a message with, or "" if nothing was near.
const char *suggestion_hint(const Suggestion *suggestion, const char *prefix, Arena *arena);
