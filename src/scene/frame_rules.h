// The directives of a pack that bear on a frame's uniforms.
#pragma once

typedef struct {
    float sun_path_rotation; // degrees
    float shadow_distance, shadow_interval, shadow_near, shadow_far;
    float shadow_fov; // degrees; 0 for an orthographic projection
    // In tenths of a second.
    float eye_brightness_half_life, center_depth_half_life, wetness_half_life, dryness_half_life;
} FrameRules;
