#include "resources/wildcard.h"

bool wildcard_match(const char *pattern, Str name, Str *wild) {
    Str head, tail;
    *wild = STR("");
    if (!str_cut(str_from(pattern), '*', &head, &tail))
        return str_equal(name, head);
    if (!str_equal(str_slice(name, 0, head.len), head))
        return false;
    *wild = str_slice(name, head.len, name.len);
    return str_strip_suffix(wild, tail.ptr);
}

const char *wildcard_fill(Arena *arena, const char *pattern, Str wild) {
    Str head, tail;
    if (!str_cut(str_from(pattern), '*', &head, &tail))
        return pattern;
    return arena_printf(arena, "%.*s%.*s%s", STR_ARG(head), STR_ARG(wild), tail.ptr);
}
