// The faces of a box, as the game builds and textures them.
#pragma once

#include "base/geometry.h"

// A face seen from outside: the directions of the texture's u and v, and the normal.
typedef struct {
    float right[3], down[3], normal[3];
} FaceAxes;

const FaceAxes *face_axes(Face face);
// The face whose normal is nearest to a direction.
Face face_nearest(const float direction[3]);
// Counter-clockwise from the texture's top left, so the second is its bottom left.
void box_face_corners(const Box *box, Face face, float corners[4][3]);
// The texture coordinates of those corners, for the rectangle u0, v0, u1, v1.
void rectangle_corners(const float rectangle[4], float corners[4][2]);
