// Carries out a pack's plan, a frame at a time.
#pragma once

#include "gl/context.h"
#include "pack/plan.h"
#include "props/props.h"
#include "render/inspect.h"
#include "render/materials.h"
#include "render/program_cache.h"
#include "render/terrain.h"

// All of these must outlive the renderer.
typedef struct {
    const Plan *plan;
    const GlContext *context;
    const Blocks *blocks;
    ProgramCache *programs;
    Diags *diags;
    int threads;   // that may compile programs
    bool software; // the driver rasterises on the processor
} RendererParams;

// Builds nothing yet: programs and textures are made when a frame first needs them.
Renderer *renderer_create(const RendererParams *params);
void renderer_destroy(Renderer *renderer);
// Drops the buffers and all else that earlier frames left, so that the next frame is a first one. Programs stay.
void renderer_forget(Renderer *renderer);

typedef struct {
    const Moment *moment;
    Surroundings around;
    Terrain *terrain;
    Props *props;
    Resources *resources;
    Materials *materials;
    bool no_shortcuts;
    const FrameObserver *observer; // may be NULL
} RenderScene;

// A program that does not build is found before anything is drawn, so the last picture survives it.
Status renderer_draw(Renderer *renderer, const RenderScene *scene);

// Whether `before`, which drew the last frame, is the same pack up to its composite passes, and the view is the same.
bool renderer_can_preview(const Renderer *renderer, const Renderer *before, const RenderScene *scene);
// Shows that frame again with this renderer's passes. If they build, it takes over the buffers of `before`.
Status renderer_preview(Renderer *renderer, Renderer *before, const RenderScene *scene);

// The last frame, opaque; empty if there has been none.
Image renderer_picture(Renderer *renderer);
// Copies the last frame to the window's framebuffer, and leaves that bound.
void renderer_present(Renderer *renderer, int width, int height);
