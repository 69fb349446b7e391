// Convex regions around the eye, for culling boxes. Positions are relative to the eye.
#pragma once

#include "base/geometry.h"

#include <cglm/types-struct.h>

// A zeroed Frustum holds everything.
typedef struct {
    vec4s planes[8]; // unit normals, pointing inwards
    int plane_count;
} Frustum;

// The four sides of a perspective view.
Frustum frustum_of_view(mat4s view_projection);
// Everything that lies towards the light from some point of that view.
Frustum frustum_swept(const Frustum *view, vec3s towards_light);
// False only if the box is more than `margin` outside.
bool frustum_touches(const Frustum *frustum, const Box *box, float margin);
