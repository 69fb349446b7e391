// Keeps track of the free parts of a buffer.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t first, count;
} Span;

// A zeroed list has nothing free: give it the whole buffer first.
typedef struct {
    Span *free; // stb_ds array, in order, no two touching
} SpanList;

// From the smallest gap that fits. False if none does.
bool spans_take(SpanList *list, uint32_t count, Span *out);
void spans_give(SpanList *list, Span span);
void spans_free(SpanList *list);
