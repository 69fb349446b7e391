#include "base/array.h"
#include "pack/ids.h"
#include "render/state.h"
#include "render/terrain_store.h"

static const RenderStage LAYER_STAGES[LAYER_COUNT] = {RENDER_STAGE_TERRAIN_SOLID, RENDER_STAGE_TERRAIN_CUTOUT,
                                                      RENDER_STAGE_TERRAIN_TRANSLUCENT};

// What the game draws without a lightmap.
static const bool UNLIT[DRAW_KIND_COUNT] = {
    [DRAW_SKY_BASIC] = true, [DRAW_SKY_TEXTURED] = true, [DRAW_CLOUDS] = true,  [DRAW_GLOWING_EYES] = true,
    [DRAW_GLINT] = true,     [DRAW_BEACON_BEAM] = true,  [DRAW_OUTLINE] = true,
};

const PlanProgram *geometry_terrain_program(const Plan *plan, TerrainPass pass, Layer layer) {
    if (pass == TERRAIN_CAMERA)
        return plan->draws[DRAW_TERRAIN_SOLID + layer];
    bool casts = layer == LAYER_TRANSLUCENT ? plan->shadow.translucent : plan->shadow.terrain;
    return plan->shadow.enabled && casts ? plan->draws[DRAW_SHADOW_SOLID + layer] : NULL;
}

const PlanProgram *geometry_caster_program(const Plan *plan, const Batch *batch) {
    if (!plan->shadow.enabled || batch->quad_count == 0)
        return NULL;
    if (plan->shadow.entities && (batch->kind == DRAW_ENTITIES || batch->kind == DRAW_ENTITIES_TRANSLUCENT))
        return plan->draws[DRAW_SHADOW_ENTITIES];
    if (plan->shadow.block_entities && batch->kind == DRAW_BLOCK_ENTITIES)
        return plan->draws[DRAW_SHADOW_BLOCK_ENTITIES];
    return NULL;
}

static const PlanProgram *batch_program(const Plan *plan, TerrainPass pass, const Batch *batch) {
    if (pass == TERRAIN_SHADOW)
        return geometry_caster_program(plan, batch);
    return batch->quad_count > 0 && !batch->unseen ? plan->draws[batch->kind] : NULL;
}

// The window's first frame comes before most of its meshes, so its rehearsal takes in every layer.
static const PlanProgram *layer_program(const Renderer *renderer, TerrainPass pass, Layer layer) {
    const PlanProgram *program = geometry_terrain_program(renderer->plan, pass, layer);
    bool expected = renderer->rehearsal && !renderer->frame.moment.complete;
    return program && (expected || terrain_has(renderer->scene->terrain, pass, layer)) ? program : NULL;
}

void geometry_each_program(Renderer *renderer, TerrainPass pass, void (*visit)(void *context, const Program *program),
                           void *context) {
    for (ptrdiff_t i = 0; i < LAYER_COUNT + arrlen(renderer->batches->batches); i++) {
        const PlanProgram *needed =
            i < LAYER_COUNT ? layer_program(renderer, pass, (Layer)i)
                            : batch_program(renderer->plan, pass, &renderer->batches->batches[i - LAYER_COUNT]);
        const Program *program = needed ? renderer_program(renderer, needed) : NULL;
        if (program && visit)
            visit(context, program);
    }
}

static bool is_worth_drawing(const Renderer *renderer, int buffer) {
    return buffer == 0 || !renderer->plan->buffers[buffer].clear || renderer_keeps(renderer, SOURCE_BUFFER, buffer);
}

// Geometry draws to the front textures.
static bool begin_geometry(Renderer *renderer, DrawState *state, bool two_sided) {
    const PlanProgram *program = state->program;
    Targets *targets = &renderer->targets;
    bool shadow = state->space == SPACE_SHADOW;
    if (!renderer->rehearsal)
        pass_log_enter(&renderer->log, shadow ? "shadow" : program->name);
    for (int i = 0; i < program->draw_buffer_count; i++)
        if (program->code.traits.outputs >> i & 1 && is_worth_drawing(renderer, program->draw_buffers[i]))
            state->colors[i] = targets_front(targets, program->draw_buffers[i]);
    state->depth = shadow ? targets_shadow_depth(targets, 0) : targets_depth(targets, 0);
    if (!draw_state_begin(renderer, state))
        return false;

    glViewport(0, 0, state->depth->width, state->depth->height);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    (two_sided || shadow ? glDisable : glEnable)(GL_CULL_FACE);
    return true;
}

static void set_ids(Renderer *renderer, const Batch *batch) {
    Uniforms *u = &renderer->frame.uniforms;
    const IdMaps *ids = renderer->plan->ids;
    u->entityId = batch->entity ? ids_entity(ids, str_from(batch->entity)) : 0;
    u->currentRenderedItemId = batch->item ? ids_item(ids, str_from(batch->item)) : 0;
    u->blockEntityId = batch->block ? ids_block(ids, renderer->params.blocks, batch->block) : 0;
}

void geometry_draw_terrain(Renderer *renderer, TerrainPass pass, Layer layer) {
    DrawState state = {
        .program = layer_program(renderer, pass, layer),
        .space = pass == TERRAIN_SHADOW ? SPACE_SHADOW : SPACE_CAMERA,
        .stage = LAYER_STAGES[layer],
        .texture = TEXTURE_BLOCK_ATLAS,
        .blending = pass == TERRAIN_CAMERA && layer == LAYER_TRANSLUCENT ? BLENDING_TRANSLUCENT : BLENDING_NONE,
    };
    set_ids(renderer, &(Batch){0});
    int32_t *instance = &renderer->frame.uniforms.instanceId;
    for (; state.program && *instance < state.program->instances; ++*instance) {
        if (!begin_geometry(renderer, &state, renderer->plan->switches.back_faces[layer]))
            break;
        if (renderer->rehearsal)
            terrain_store_draw_nothing(program_primitive(state.program));
        else
            terrain_draw(renderer->scene->terrain, pass, layer, renderer_program(renderer, state.program)->id,
                         program_primitive(state.program));
        draw_state_end(&state);
    }
    *instance = 0;
}

static void draw_batch(Renderer *renderer, TerrainPass pass, const Batch *batch) {
    bool in_hand = batch->stage == RENDER_STAGE_HAND_SOLID || batch->stage == RENDER_STAGE_HAND_TRANSLUCENT;
    DrawState state = {
        .program = batch_program(renderer->plan, pass, batch),
        .space = pass == TERRAIN_SHADOW ? SPACE_SHADOW
                 : in_hand              ? SPACE_HAND
                                        : SPACE_CAMERA,
        .stage = batch->stage,
        .texture = batch->texture,
        .unlit = UNLIT[batch->kind],
        .blending = pass == TERRAIN_SHADOW ? BLENDING_NONE : batch->blending,
    };
    set_ids(renderer, batch);
    if (!state.program || !begin_geometry(renderer, &state, batch->two_sided))
        return;
    glDepthMask(!batch->keeps_depth);
    glDepthFunc(batch->decal ? GL_EQUAL : GL_LEQUAL);
    prop_mesh_draw(&renderer->prop_mesh, batch, state.program);
    draw_state_end(&state);
}

void geometry_draw_props(Renderer *renderer, StageSet stages, BatchFilter filter) {
    array_each (batch, renderer->batches->batches) {
        bool blended = batch->blending == BLENDING_TRANSLUCENT;
        if (stages >> batch->stage & 1 && (filter == BATCHES_ALL || blended == (filter == BATCHES_BLENDED)))
            draw_batch(renderer, TERRAIN_CAMERA, batch);
    }
}

void geometry_draw_prop_shadows(Renderer *renderer) {
    array_each (batch, renderer->batches->batches)
        draw_batch(renderer, TERRAIN_SHADOW, batch);
}
