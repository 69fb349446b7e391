// Turns a run of moments into the uniforms of each frame.
#pragma once

#include "scene/frame_rules.h"
#include "scene/sky.h"
#include "scene/uniform_values.h"

// A zeroed Frame has no past: its first step starts settled, with the "previous" values equal to the current ones.
typedef struct {
    Uniforms uniforms;
    Moment moment;
    Surroundings around;
    FrameRules rules;
    Sky sky;

    // Set by the caller: the shadow matrices stay until the light has moved a quarter of a degree.
    bool steady_shadows;

    bool started, has_center_depth;
    double shadow_angle;     // that of the shadow matrices
    double shift_x, shift_z; // taken off cameraPosition to keep it precise
    float eye_block_light, eye_sky_light;
} Frame;

void frame_advance(Frame *frame, const Moment *moment, const Surroundings *around, const FrameRules *rules);
// Puts the previous camera at the world's origin, where Iris has it in its first frame. So a pack that reprojects its
// history throws the empty buffers away, rather than blend with them or divide by a distance that it finds in them.
void frame_arrive(Frame *frame);
// Feeds centerDepthSmooth, once the solid things are drawn.
void frame_see_center_depth(Frame *frame, float depth);
