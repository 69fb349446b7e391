// The player's and the light's matrices. Positions are relative to the eye.
#pragma once

#include "base/geometry.h"
#include "scene/frame_rules.h"

#include <cglm/types-struct.h>

#define CAMERA_NEAR 0.05f

vec3s camera_forward(Pose pose);
mat4s camera_view(Pose pose);
// `distance` is in chunks.
mat4s camera_projection(float fov, float aspect, int distance);

// `shadow_angle` is in turns since the light rose.
mat4s shadow_view(double shadow_angle, Point eye, const FrameRules *rules);
mat4s shadow_projection(const FrameRules *rules);
