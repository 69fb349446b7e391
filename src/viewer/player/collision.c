// Axis-aligned boxes, swept one axis at a time as in the game.
#include "viewer/player/collision.h"

#include <math.h>

// Closer than this counts as touching rather than overlapping.
static const double SKIN = 1e-5;

typedef struct {
    Cell first, last, next;
} CellWalk;

static CellWalk cells_around(const Bounds *bounds) {
    // One more below, for fences.
    Cell first = cell_at((Point){bounds->min[0], bounds->min[1] - 1, bounds->min[2]});
    return (CellWalk){first, cell_at((Point){bounds->max[0], bounds->max[1], bounds->max[2]}), first};
}

static bool next_cell(CellWalk *walk, Cell *cell) {
    *cell = walk->next;
    if (++walk->next.x > walk->last.x) {
        walk->next.x = walk->first.x;
        if (++walk->next.z > walk->last.z) {
            walk->next.z = walk->first.z;
            walk->next.y++;
        }
    }
    return cell->y <= walk->last.y;
}

static Bounds box_bounds(Cell cell, const Box *box) {
    const double origin[3] = {cell.x, cell.y, cell.z};
    Bounds bounds;
    for (int axis = 0; axis < 3; axis++) {
        bounds.min[axis] = origin[axis] + box->min[axis];
        bounds.max[axis] = origin[axis] + box->max[axis];
    }
    return bounds;
}

static bool overlap_on(const Bounds *a, const Bounds *b, int axis) {
    return a->min[axis] < b->max[axis] - SKIN && a->max[axis] > b->min[axis] + SKIN;
}

Bounds bounds_moved(Bounds bounds, int axis, double distance) {
    bounds.min[axis] += distance;
    bounds.max[axis] += distance;
    return bounds;
}

bool bounds_touch_box(const Bounds *bounds, Cell cell, const Box *box) {
    Bounds other = box_bounds(cell, box);
    return overlap_on(bounds, &other, 0) && overlap_on(bounds, &other, 1) && overlap_on(bounds, &other, 2);
}

bool space_is_free(const Space *space, const Bounds *bounds) {
    CellWalk walk = cells_around(bounds);
    for (Cell cell; next_cell(&walk, &cell);) {
        CellShape shape = space->shape_at(space->context, cell);
        for (int i = 0; i < shape.box_count; i++)
            if (bounds_touch_box(bounds, cell, &shape.boxes[i]))
                return false;
    }
    return true;
}

static double clip(const Bounds *body, const Bounds *obstacle, int axis, double distance) {
    if (!overlap_on(body, obstacle, (axis + 1) % 3) || !overlap_on(body, obstacle, (axis + 2) % 3))
        return distance;
    double gap = distance > 0 ? obstacle->min[axis] - body->max[axis] : body->min[axis] - obstacle->max[axis];
    return gap < -SKIN ? distance : copysign(fmin(fabs(distance), fmax(gap, 0)), distance);
}

double space_sweep(const Space *space, const Bounds *bounds, int axis, double distance) {
    Bounds swept = *bounds;
    swept.min[axis] += fmin(distance, 0);
    swept.max[axis] += fmax(distance, 0);
    CellWalk walk = cells_around(&swept);
    for (Cell cell; distance != 0 && next_cell(&walk, &cell);) {
        CellShape shape = space->shape_at(space->context, cell);
        for (int i = 0; i < shape.box_count; i++) {
            Bounds obstacle = box_bounds(cell, &shape.boxes[i]);
            distance = clip(bounds, &obstacle, axis, distance);
        }
    }
    return distance;
}

typedef struct {
    double origin[3], direction[3];
} Ray;

// How far along the ray it enters the bounds; infinity if it misses them or starts inside.
static double ray_entry(const Ray *ray, const Bounds *bounds, Face *face) {
    double entry = 0, leaving = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        double a = (bounds->min[axis] - ray->origin[axis]) / ray->direction[axis];
        double b = (bounds->max[axis] - ray->origin[axis]) / ray->direction[axis];
        if (fmin(a, b) > entry) {
            entry = fmin(a, b);
            *face = face_along(axis, ray->direction[axis] < 0);
        }
        leaving = fmin(leaving, fmax(a, b));
    }
    return entry > 0 && entry <= leaving ? entry : INFINITY;
}

static bool aim_in_cell(const Ray *ray, Cell cell, CellShape shape, double reach, Hit *out) {
    static const Box plant = {{0.2f, 0, 0.2f}, {0.8f, 0.8f, 0.8f}};
    bool found = false;
    for (int i = 0; shape.selectable && i < (shape.box_count ? shape.box_count : 1); i++) {
        Bounds bounds = box_bounds(cell, shape.box_count ? &shape.boxes[i] : &plant);
        Face face = FACE_UP;
        double entry = ray_entry(ray, &bounds, &face);
        if (entry <= reach) {
            reach = entry;
            *out = (Hit){cell, face, ray->origin[1] + ray->direction[1] * entry - cell.y};
            found = true;
        }
    }
    return found;
}

bool space_aim(const Space *space, Pose pose, double reach, Hit *out) {
    // The nudge keeps every component away from zero, so that the ray can be divided by.
    Point ahead = direction_of(pose.yaw * M_PI / 180 + 1e-9, pose.pitch * M_PI / 180 + 1e-9);
    Ray ray = {{pose.eye.x, pose.eye.y, pose.eye.z}, {ahead.x, ahead.y, ahead.z}};
    Cell cell = cell_at(pose.eye);
    double crossing[3];
    for (int axis = 0; axis < 3; axis++)
        crossing[axis] = (floor(ray.origin[axis]) + (ray.direction[axis] > 0) - ray.origin[axis]) / ray.direction[axis];
    while (!aim_in_cell(&ray, cell, space->shape_at(space->context, cell), reach, out)) {
        int axis = crossing[0] < crossing[1] ? 0 : 1;
        axis = crossing[2] < crossing[axis] ? 2 : axis;
        if (crossing[axis] > reach)
            return false;
        crossing[axis] += 1 / fabs(ray.direction[axis]);
        cell = cell_step(cell, face_along(axis, ray.direction[axis] > 0));
    }
    return true;
}
