#include "base/box.h"

#include <math.h>

static const int corner_right[4] = {0, 0, 1, 1}, corner_down[4] = {0, 1, 1, 0};

const FaceAxes *face_axes(Face face) {
    static const FaceAxes axes[FACE_COUNT] = {
        [FACE_DOWN] = {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},   [FACE_UP] = {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
        [FACE_NORTH] = {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}, [FACE_SOUTH] = {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}},
        [FACE_WEST] = {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}},   [FACE_EAST] = {{0, 0, -1}, {0, -1, 0}, {1, 0, 0}},
    };
    return &axes[face];
}

Face face_nearest(const float direction[3]) {
    float x = fabsf(direction[0]), y = fabsf(direction[1]), z = fabsf(direction[2]);
    if (y >= x && y >= z)
        return direction[1] > 0 ? FACE_UP : FACE_DOWN;
    if (z >= x)
        return direction[2] > 0 ? FACE_SOUTH : FACE_NORTH;
    return direction[0] > 0 ? FACE_EAST : FACE_WEST;
}

void box_face_corners(const Box *box, Face face, float corners[4][3]) {
    const FaceAxes *axes = face_axes(face);
    for (int i = 0; i < 4; i++) {
        for (int axis = 0; axis < 3; axis++) {
            float side = axes->normal[axis] + axes->right[axis] * (corner_right[i] ? 1.0f : -1.0f) +
                         axes->down[axis] * (corner_down[i] ? 1.0f : -1.0f);
            corners[i][axis] = side > 0 ? box->max[axis] : box->min[axis];
        }
    }
}

void rectangle_corners(const float rectangle[4], float corners[4][2]) {
    for (int i = 0; i < 4; i++) {
        corners[i][0] = rectangle[2 * corner_right[i]];
        corners[i][1] = rectangle[1 + 2 * corner_down[i]];
    }
}
