// A pack's colour, depth and shadow buffers. Each texture is made, and cleared, when it is first asked for.
#pragma once

#include "pack/plan.h"
#include "render/surface.h"

enum { DEPTH_BUFFERS = 3, SHADOW_DEPTH_BUFFERS = 2 };

#define SCREEN_BUFFERS (BUFFER_BIT(FIRST_SHADOW_COLOR) - 1)
#define SHADOW_BUFFERS (BUFFER_BIT(BUFFER_COUNT) - BUFFER_BIT(FIRST_SHADOW_COLOR))

// Set the plan and the screen's size, and leave the rest zeroed.
typedef struct {
    const Plan *plan;
    int width, height;
    float fog_color[4]; // what colortex0 clears to

    Framebuffers framebuffers;
    Surface colors[BUFFER_COUNT][2];
    BufferSet flipped; // those whose second texture is in front
    Surface depth[DEPTH_BUFFERS], shadow_depth[SHADOW_DEPTH_BUFFERS];
    Surface picture;

    // Those whose contents at targets_mark() can still be had, from the texture that was then in front or its snapshot.
    BufferSet marked, flipped_at_mark, overwritten;
} Targets;

void targets_free(Targets *targets);

int extent_pixels(Extent extent, int screen);
// Along axis 0 or 1.
int targets_buffer_size(const Targets *targets, int buffer, int axis);

// Everything reads the front texture, and geometry draws to it; a fullscreen pass draws to the back one.
Surface *targets_front(Targets *targets, int buffer);
Surface *targets_back(Targets *targets, int buffer);
Surface *targets_depth(Targets *targets, int index);
Surface *targets_shadow_depth(Targets *targets, int index);
// What `final` draws to.
Surface *targets_picture(Targets *targets);

// Starts a frame for these buffers: clears them, or moves what the last frame left in them to their first texture.
void targets_restart(Targets *targets, BufferSet buffers);

// Keeps what these buffers hold now until the next frame. It costs a copy only of those that are drawn over twice.
void targets_mark(Targets *targets, BufferSet buffers);
// Brings that back, and clears the other colour buffers of the screen.
void targets_rewind(Targets *targets);
