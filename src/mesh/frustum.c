#include "mesh/frustum.h"

#include "base/mem.h"

#include <cglm/struct.h>

Frustum frustum_of_view(mat4s view_projection) {
    vec4s planes[6];
    glms_frustum_planes(view_projection, planes);
    return (Frustum){{planes[GLM_LEFT], planes[GLM_BOTTOM], planes[GLM_RIGHT], planes[GLM_TOP]}, 4};
}

static void add_if_bounding(Frustum *frustum, vec3s normal, const vec3s *rays, int ray_count) {
    for (int i = 0; i < ray_count; i++)
        if (glms_vec3_dot(normal, rays[i]) < -1e-4f)
            return;
    if (frustum->plane_count < (int)COUNT_OF(frustum->planes))
        frustum->planes[frustum->plane_count++] = glms_vec4(normal, 0);
}

// The region is the cone over the view's four edges and the light's direction. Each of its sides holds two of those.
Frustum frustum_swept(const Frustum *view, vec3s towards_light) {
    enum { RAYS = 5 };
    vec3s rays[RAYS] = {[4] = glms_vec3_normalize(towards_light)};
    for (int i = 0; i < 4; i++) {
        vec3s edge = glms_vec3_crossn(glms_vec3(view->planes[i]), glms_vec3(view->planes[(i + 1) % 4]));
        rays[i] = glms_vec3_dot(edge, glms_vec3(view->planes[(i + 2) % 4])) < 0 ? glms_vec3_negate(edge) : edge;
    }
    Frustum swept = {0};
    for (int i = 0; i < RAYS; i++)
        for (int k = 0; k < RAYS; k++) {
            vec3s normal = glms_vec3_cross(rays[i], rays[k]);
            if (glms_vec3_norm(normal) > 1e-3f)
                add_if_bounding(&swept, glms_vec3_normalize(normal), rays, RAYS);
        }
    return swept;
}

bool frustum_touches(const Frustum *frustum, const Box *box, float margin) {
    for (int i = 0; i < frustum->plane_count; i++) {
        const float *plane = frustum->planes[i].raw;
        float deepest = plane[3] + margin;
        for (int axis = 0; axis < 3; axis++)
            deepest += plane[axis] * (plane[axis] > 0 ? box->max[axis] : box->min[axis]);
        if (deepest < 0)
            return false;
    }
    return true;
}
