// The game's axes: +X east, +Y up, +Z south.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// X and Z lie within this of the origin, as in the game. Sums of two cannot overflow.
enum { WORLD_EDGE = 30000000 };
// Above the feet of a player who stands.
#define EYE_HEIGHT 1.62

typedef enum {
    FACE_DOWN,
    FACE_UP,
    FACE_NORTH,
    FACE_SOUTH,
    FACE_WEST,
    FACE_EAST,
    FACE_COUNT,
    FACE_NONE = FACE_COUNT
} Face;

typedef enum { DIMENSION_OVERWORLD, DIMENSION_NETHER, DIMENSION_END, DIMENSION_COUNT } Dimension;

// A block, or where stated a section.
typedef struct {
    int x, y, z;
} Cell;

// A place in the world. Floats would be too coarse far from the origin.
typedef struct {
    double x, y, z;
} Point;

typedef struct {
    float min[3], max[3];
} Box;

// Degrees as in the game: yaw 0 faces +Z and 90 faces -X; positive pitch looks down.
typedef struct {
    Point eye;
    float yaw, pitch;
} Pose;

static inline Face face_opposite(Face face) {
    return (Face)(face ^ 1);
}

// Axes are numbered x, y, z.
static inline int face_axis(Face face) {
    return ((int)face / 2 + 1) % 3;
}

static inline bool face_is_positive(Face face) {
    return face & 1;
}

static inline Face face_along(int axis, bool positive) {
    return (Face)((axis + 2) % 3 * 2 + positive);
}

// A quarter turn to the left, seen from above. Down and up stay as they are.
static inline Face face_left(Face face) {
    static const Face LEFT[FACE_COUNT] = {FACE_DOWN, FACE_UP, FACE_WEST, FACE_EAST, FACE_SOUTH, FACE_NORTH};
    return LEFT[face];
}

// The side that a yaw is nearest to looking at.
static inline Face face_ahead(float yaw) {
    static const Face AHEAD[] = {FACE_SOUTH, FACE_WEST, FACE_NORTH, FACE_EAST};
    return AHEAD[__builtin_lroundf(yaw / 90) & 3];
}

static inline Cell cell_step(Cell cell, Face face) {
    return (Cell){cell.x + (face == FACE_EAST) - (face == FACE_WEST), cell.y + (face == FACE_UP) - (face == FACE_DOWN),
                  cell.z + (face == FACE_SOUTH) - (face == FACE_NORTH)};
}

// The 48 bits that the game draws a block's model and a plant's place from.
static inline uint64_t cell_seed(Cell cell) {
    uint64_t seed = (uint64_t)(int32_t)((uint32_t)cell.x * 3129871U) ^ (uint64_t)cell.z * 116129781 ^ (uint64_t)cell.y;
    return (seed * seed * 42317861 + seed * 11) >> 16;
}

static inline Cell cell_at(Point point) {
    return (Cell){(int)__builtin_floor(point.x), (int)__builtin_floor(point.y), (int)__builtin_floor(point.z)};
}

// The unit vector along which a yaw and a pitch look. These are in radians.
static inline Point direction_of(double yaw, double pitch) {
    double level = __builtin_cos(pitch);
    return (Point){-__builtin_sin(yaw) * level, -__builtin_sin(pitch), __builtin_cos(yaw) * level};
}

static inline bool pose_equal(Pose a, Pose b) {
    return a.eye.x == b.eye.x && a.eye.y == b.eye.y && a.eye.z == b.eye.z && a.yaw == b.yaw && a.pitch == b.pitch;
}
