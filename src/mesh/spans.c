#include "mesh/spans.h"

#include "base/array.h"

bool spans_take(SpanList *list, uint32_t count, Span *out) {
    Span *best = NULL;
    array_each (gap, list->free)
        if (gap->count >= count && (!best || gap->count < best->count))
            best = gap;
    if (!best)
        return false;
    *out = (Span){best->first, count};
    *best = (Span){best->first + count, best->count - count};
    if (!best->count)
        arrdel(list->free, best - list->free);
    return true;
}

static void join_with_next(SpanList *list, ptrdiff_t at) {
    if (at < 0 || at + 1 >= arrlen(list->free) ||
        list->free[at].first + list->free[at].count < list->free[at + 1].first)
        return;
    list->free[at].count += list->free[at + 1].count;
    arrdel(list->free, at + 1);
}

void spans_give(SpanList *list, Span span) {
    arrput(list->free, span);
    ptrdiff_t at = arrlen(list->free) - 1;
    for (; at > 0 && list->free[at - 1].first > span.first; at--)
        list->free[at] = list->free[at - 1];
    list->free[at] = span;
    join_with_next(list, at);
    join_with_next(list, at - 1);
}

void spans_free(SpanList *list) {
    arrfree(list->free);
}
