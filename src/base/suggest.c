// Edit distance, where swapping two neighbours is one edit and case is ignored.
#include "base/suggest.h"

#include <ctype.h>

enum { LENGTH_LIMIT = 96 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t edit_distance(Str a, Str b) {
    size_t rows[3][LENGTH_LIMIT + 1] = {0};
    for (size_t j = 0; j <= b.len; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a.len; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b.len; j++) {
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + !same_letter(a.ptr[i - 1], b.ptr[j - 1]));
            if (i > 1 && j > 1 && same_letter(a.ptr[i - 1], b.ptr[j - 2]) && same_letter(a.ptr[i - 2], b.ptr[j - 1]))
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a.len % 3][b.len];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
    Str wanted = suggestion->wanted, name = str_from(candidate);
    if (wanted.len > LENGTH_LIMIT || name.len > LENGTH_LIMIT)
        return;
    size_t distance = edit_distance(wanted, name);
    bool abbreviates = wanted.len >= 3 && str_equal(str_slice(name, 0, wanted.len), wanted);
    bool is_near = abbreviates || distance <= least((wanted.len + 1) / 3, 3);
    if (is_near && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const char *suggestion_hint(const Suggestion *suggestion, const char *prefix, Arena *arena) {
    return suggestion->best ? arena_printf(arena, "; did you mean '%s%s'?", prefix, suggestion->best) : "";
}
