// A body and a line of sight among the shapes of blocks.
#pragma once

#include "base/geometry.h"

// What a cell means to someone who moves through it.
typedef struct {
    const Box *boxes; // in block units; they may rise above the cell, as a fence's do
    int box_count;
    bool fluid, climbable;
    bool selectable; // can be aimed at, with or without boxes
    bool unloaded;
} CellShape;

typedef struct {
    CellShape (*shape_at)(const void *context, Cell cell);
    const void *context;
} Space;

typedef struct {
    double min[3], max[3];
} Bounds;

Bounds bounds_moved(Bounds bounds, int axis, double distance);
bool bounds_touch_box(const Bounds *bounds, Cell cell, const Box *box);
bool space_is_free(const Space *space, const Bounds *bounds);
// How much of `distance` along an axis is clear. Boxes that the bounds already overlap do not stop them.
double space_sweep(const Space *space, const Bounds *bounds, int axis, double distance);

typedef struct {
    Cell cell;
    Face face;
    double height; // of the point within the cell, 0..1
} Hit;

// The first selectable block within `reach` of the eye.
bool space_aim(const Space *space, Pose pose, double reach, Hit *out);
