#include "scene/camera.h"

#include <cglm/struct.h>

enum { SHADOW_CAMERA_DISTANCE = 100 };

vec3s camera_forward(Pose pose) {
    float yaw = glm_rad(pose.yaw), pitch = glm_rad(pose.pitch);
    return (vec3s){{-sinf(yaw) * cosf(pitch), -sinf(pitch), cosf(yaw) * cosf(pitch)}};
}

mat4s camera_view(Pose pose) {
    return glms_rotate_y(glms_rotate_x(glms_mat4_identity(), glm_rad(pose.pitch)), glm_rad(fmodf(pose.yaw + 180, 360)));
}

mat4s camera_projection(float fov, float aspect, int distance) {
    return glms_perspective(glm_rad(fov), aspect, CAMERA_NEAR, 4 * 16 * (float)distance);
}

// The map moves in steps, so that its texels do not crawl as the player walks.
static float snap_offset(double coordinate, float interval) {
    return interval == 0 ? 0 : (float)fmod(coordinate, interval) - interval / 2;
}

mat4s shadow_view(double shadow_angle, Point eye, const FrameRules *rules) {
    mat4s view = glms_translate_make((vec3s){{0, 0, -SHADOW_CAMERA_DISTANCE}});
    view = glms_rotate_x(view, GLM_PI_2f);
    view = glms_rotate_z(view, (float)(-2 * GLM_PI * (shadow_angle - 0.25)));
    view = glms_rotate_x(view, glm_rad(rules->sun_path_rotation));
    float step = rules->shadow_interval;
    return glms_translate(view,
                          (vec3s){{snap_offset(eye.x, step), snap_offset(eye.y, step), snap_offset(eye.z, step)}});
}

mat4s shadow_projection(const FrameRules *rules) {
    if (rules->shadow_fov > 0)
        return glms_perspective(glm_rad(rules->shadow_fov), 1, rules->shadow_near, rules->shadow_far);
    float half = rules->shadow_distance;
    return glms_ortho(-half, half, -half, half, rules->shadow_near, rules->shadow_far);
}
