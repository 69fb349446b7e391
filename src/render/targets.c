#include "render/targets.h"

#include <math.h>

void targets_free(Targets *targets) {
    framebuffers_free(&targets->framebuffers);
    for (int buffer = 0; buffer < BUFFER_COUNT; buffer++) {
        surface_destroy(&targets->colors[buffer][0]);
        surface_destroy(&targets->colors[buffer][1]);
    }
    for (int i = 0; i < DEPTH_BUFFERS; i++)
        surface_destroy(&targets->depth[i]);
    for (int i = 0; i < SHADOW_DEPTH_BUFFERS; i++)
        surface_destroy(&targets->shadow_depth[i]);
    surface_destroy(&targets->picture);
    *targets = (Targets){0};
}

int extent_pixels(Extent extent, int screen) {
    return (int)fminf(fmaxf(extent.relative ? extent.value * (float)screen : extent.value, 1), 1 << 30);
}

int targets_buffer_size(const Targets *targets, int buffer, int axis) {
    const PlanBuffer *planned = &targets->plan->buffers[buffer];
    if (buffer >= FIRST_SHADOW_COLOR)
        return targets->plan->shadow.resolution;
    return axis == 0 ? extent_pixels(planned->width, targets->width) : extent_pixels(planned->height, targets->height);
}

static const float *clear_color(const Targets *targets, int buffer) {
    const PlanBuffer *planned = &targets->plan->buffers[buffer];
    return planned->clear_to_fog ? targets->fog_color : planned->clear_color;
}

static Surface *create(Targets *targets, Surface *surface, Surface description, const float color[4]) {
    *surface = description;
    surface_create(surface);
    surface_clear(surface, &targets->framebuffers, color);
    return surface;
}

static Surface *color_surface(Targets *targets, int buffer, bool second) {
    Surface *surface = &targets->colors[buffer][second];
    if (surface->texture)
        return surface;
    const PlanBuffer *planned = &targets->plan->buffers[buffer];
    Surface description = {
        .width = targets_buffer_size(targets, buffer, 0),
        .height = targets_buffer_size(targets, buffer, 1),
        .format = planned->format,
        .linear = !planned->nearest && !format_is_integer(planned->format),
    };
    return create(targets, surface, description, clear_color(targets, buffer));
}

Surface *targets_front(Targets *targets, int buffer) {
    return color_surface(targets, buffer, targets->flipped & BUFFER_BIT(buffer));
}

Surface *targets_back(Targets *targets, int buffer) {
    Surface *back = color_surface(targets, buffer, !(targets->flipped & BUFFER_BIT(buffer)));
    if (targets->marked & (targets->flipped ^ targets->flipped_at_mark) & ~targets->overwritten & BUFFER_BIT(buffer)) {
        surface_snapshot(back, &targets->framebuffers);
        targets->overwritten |= BUFFER_BIT(buffer);
    }
    return back;
}

Surface *targets_depth(Targets *targets, int index) {
    Surface *surface = &targets->depth[index];
    if (!surface->texture)
        create(targets, surface, (Surface){.width = targets->width, .height = targets->height}, NULL);
    return surface;
}

Surface *targets_shadow_depth(Targets *targets, int index) {
    Surface *surface = &targets->shadow_depth[index];
    if (surface->texture)
        return surface;
    const PlanShadow *shadow = &targets->plan->shadow;
    int side = shadow->enabled ? shadow->resolution : 1;
    create(targets, surface, (Surface){.width = side, .height = side, .linear = !shadow->nearest[index]}, NULL);
    // Old packs read any of the three colour channels.
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, (GLint[]){GL_RED, GL_RED, GL_RED, GL_ONE});
    return surface;
}

Surface *targets_picture(Targets *targets) {
    Surface description = {
        .width = targets->width, .height = targets->height, .format = texture_format_find(STR("RGBA8"))};
    if (!targets->picture.texture)
        create(targets, &targets->picture, description, targets->fog_color);
    return &targets->picture;
}

static void restart_buffer(Targets *targets, int buffer) {
    bool clear = targets->plan->buffers[buffer].clear;
    if (!clear && targets->flipped & BUFFER_BIT(buffer))
        surface_copy(targets_front(targets, buffer), targets_back(targets, buffer), &targets->framebuffers);
    for (int side = 0; side < 2; side++) {
        Surface *surface = &targets->colors[buffer][side];
        surface_set_mipmapped(surface, false);
        if (clear && surface->texture)
            surface_clear(surface, &targets->framebuffers, clear_color(targets, buffer));
    }
}

void targets_restart(Targets *targets, BufferSet buffers) {
    targets->marked = 0;
    for (int buffer = 0; buffer < BUFFER_COUNT; buffer++)
        if (buffers & BUFFER_BIT(buffer))
            restart_buffer(targets, buffer);
    targets->flipped &= ~buffers;
}

void targets_mark(Targets *targets, BufferSet buffers) {
    targets->marked = buffers;
    targets->flipped_at_mark = targets->flipped;
    targets->overwritten = 0;
}

void targets_rewind(Targets *targets) {
    targets->flipped = targets->flipped_at_mark;
    for (int i = 0; i < 2 * FIRST_SHADOW_COLOR; i++) {
        int buffer = i / 2;
        Surface *surface = &targets->colors[buffer][i % 2];
        bool marked = targets->marked & BUFFER_BIT(buffer) && i % 2 == (int)(targets->flipped >> buffer & 1);
        surface_set_mipmapped(surface, false);
        if (marked && targets->overwritten & BUFFER_BIT(buffer))
            surface_copy(surface->snapshot, surface, &targets->framebuffers);
        else if (!marked && surface->texture)
            surface_clear(surface, &targets->framebuffers, clear_color(targets, buffer));
    }
}
