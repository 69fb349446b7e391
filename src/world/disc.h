// The disc of chunks around the eye.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// From the eye's chunk.
typedef struct {
    int x, z;
} ColumnOffset;

// Whether the chunk at this offset from the eye's chunk lies in the disc that world_stream makes ready.
static inline bool world_in_range(int dx, int dz, int radius) {
    return (int64_t)dx * dx + (int64_t)dz * dz <= (int64_t)radius * radius + radius;
}

// Whether it lies within `margin` chunks of the disc, along both axes.
bool disc_is_near(int dx, int dz, int radius, int margin);
// All such chunks, nearest first, as an stb_ds array. No column comes after one that it can hide.
ColumnOffset *disc_by_distance(int radius, int margin);
