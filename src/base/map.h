// A hash map from byte strings to pointers. Any number of threads may read one that nobody is changing.
#pragma once

#include "base/str.h"

// A zeroed Map is empty. Keys are borrowed and must outlive it.
typedef struct {
    struct MapSlot *slots;
    size_t capacity;
    size_t used;
} Map;

// NULL when absent.
void *map_get(const Map *map, Str key);
// Putting NULL removes the key.
void map_put(Map *map, Str key, const void *value);
void map_free(Map *map);
