// The inside of a renderer, and the steps of a frame, for this module alone.
#pragma once

#include "render/claims.h"
#include "render/pack_objects.h"
#include "render/pass_log.h"
#include "render/program.h"
#include "render/prop_mesh.h"
#include "render/renderer.h"
#include "render/targets.h"

// What the shadow map was last drawn from.
typedef struct {
    bool drawn, has_terrain_alone;
    uint64_t hash, props_hash;
} ShadowMemory;

struct Renderer {
    RendererParams params;
    const Plan *plan;
    Frame frame;
    CustomState *custom_state;
    CustomValue *custom_values; // a copy that keeps its address when the state starts afresh
    Program **programs;         // those built so far

    Targets targets;
    PackObjects objects;
    PropMesh prop_mesh;
    GLuint lightmap, empty_vertex_array;
    GLuint water_overlay; // its program, once needed
    GLuint compare_samplers[SHADOW_DEPTH_BUFFERS];
    const Surface *picture;
    BufferSet read[SOURCE_SHADOW_DEPTH + 1]; // by SourceKind, the indices that some program reads
    ShadowMemory shadow_memory;

    Claims *rehearsal; // set while it only pretends to draw

    // The frame being drawn.
    const RenderScene *scene;
    const Batches *batches;
    PassLog log;
    BufferSet written; // since the last search for NaN
    Status status;
};

// state.c
void renderer_copy_custom_values(Renderer *renderer);
void renderer_drop_buffers(Renderer *renderer);
// Builds it on first use. NULL, with the status set, on failure.
const Program *renderer_program(Renderer *renderer, const PlanProgram *plan);
// Reports the errors that OpenGL has met. False, with the status set, if it ran out of memory.
bool renderer_check_driver(Renderer *renderer);
// Whether a buffer matters: some program reads it, or someone may look.
bool renderer_keeps(const Renderer *renderer, SourceKind kind, int index);

// pipeline.c: builds the programs that the frame needs; draws it in the game's order.
void pipeline_build(Renderer *renderer);
void pipeline_draw(Renderer *renderer);

// preview.c: keeps what a later version of the pack would need; uses what an earlier one kept.
void preview_prepare(Renderer *renderer);
void preview_draw(Renderer *renderer, Renderer *before);

// rehearsal.c
// Before a first frame. Only saves time.
void rehearse_if_cold(Renderer *renderer);

// draw_state.c: everything that is set for one draw or dispatch.
typedef enum { SPACE_CAMERA, SPACE_HAND, SPACE_SHADOW, SPACE_SCREEN } Space;

typedef struct {
    const PlanProgram *program;
    Space space;
    RenderStage stage;
    const char *texture; // as in props/batch.h
    bool unlit;          // gets white for a lightmap
    Blending blending;
    Surface *colors[DRAW_BUFFER_LIMIT], *depth; // none for a dispatch
} DrawState;

// False if nothing can be drawn.
bool draw_state_begin(Renderer *renderer, const DrawState *state);
// Makes what the draw stored in images and buffers visible to the next.
void draw_state_end(const DrawState *state);

// bindings.c
void bindings_apply(Renderer *renderer, const Program *program, const DrawState *state);

// geometry.c: terrain and props through the gbuffers and shadow programs.
typedef uint32_t StageSet;
#define STAGE_BIT(name) ((StageSet)1 << RENDER_STAGE_##name)
typedef enum { BATCHES_ALL, BATCHES_OPAQUE, BATCHES_BLENDED } BatchFilter;

const PlanProgram *geometry_terrain_program(const Plan *plan, TerrainPass pass, Layer layer);
// NULL for a batch that casts no shadow.
const PlanProgram *geometry_caster_program(const Plan *plan, const Batch *batch);
// Calls `visit` for each program that this frame's geometry needs in a pass.
void geometry_each_program(Renderer *renderer, TerrainPass pass, void (*visit)(void *context, const Program *program),
                           void *context);
void geometry_draw_terrain(Renderer *renderer, TerrainPass pass, Layer layer);
void geometry_draw_props(Renderer *renderer, StageSet stages, BatchFilter filter);
void geometry_draw_prop_shadows(Renderer *renderer);

// passes.c: fullscreen and compute passes.
void passes_build(Renderer *renderer, Family family);
void passes_run(Renderer *renderer, Family family);
void passes_run_first(Renderer *renderer, Family family, ptrdiff_t count);
// From the composite passes to the picture.
void passes_finish_frame(Renderer *renderer);

// water_overlay.c
bool water_overlay_shows(const Renderer *renderer);
void water_overlay_draw(Renderer *renderer);

// shadows.c
void shadows_describe(const Renderer *renderer, TerrainView *view);
void shadows_draw(Renderer *renderer);
