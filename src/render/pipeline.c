// The order of a frame.
#include "base/array.h"
#include "pack/history.h"
#include "render/sky_order.h"
#include "render/state.h"

#define SKY_STAGES                                                                                                     \
    (STAGE_BIT(SKY) | STAGE_BIT(SUNSET) | STAGE_BIT(CUSTOM_SKY) | STAGE_BIT(SUN) | STAGE_BIT(MOON) |                   \
     STAGE_BIT(STARS) | STAGE_BIT(VOID))
#define ENTITY_STAGES (STAGE_BIT(ENTITIES) | STAGE_BIT(BLOCK_ENTITIES))

void pipeline_build(Renderer *renderer) {
    geometry_each_program(renderer, TERRAIN_SHADOW, NULL, NULL);
    geometry_each_program(renderer, TERRAIN_CAMERA, NULL, NULL);
    for (Family family = 0; family < FAMILY_COUNT; family++)
        passes_build(renderer, family);
}

static void copy_depth(Renderer *renderer, int index) {
    Targets *targets = &renderer->targets;
    if (renderer_keeps(renderer, SOURCE_DEPTH, index))
        surface_copy(targets_depth(targets, 0), targets_depth(targets, index), &targets->framebuffers);
}

static bool reads_center_depth(const Renderer *renderer) {
    bool reads = false;
    array_each (program, renderer->programs)
        reads |= program_reads(*program, &renderer->frame.uniforms.centerDepthSmooth);
    return reads;
}

// Reading it back stalls the GPU, so only a pack that uses it pays.
static void sample_center_depth(Renderer *renderer) {
    Targets *targets = &renderer->targets;
    if (reads_center_depth(renderer) && surface_bind_to_read(targets_depth(targets, 0), &targets->framebuffers)) {
        float depth = 1;
        glReadPixels(targets->width / 2, targets->height / 2, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
        frame_see_center_depth(&renderer->frame, depth);
    }
}

// A shot keeps the game's order, which its list of passes and its search for NaN show.
static void draw_sky_and_terrain(Renderer *renderer) {
    const RenderScene *scene = renderer->scene;
    bool watched = scene->moment->complete || (scene->observer && scene->observer->after_pass);
    bool sky_last = !watched && !scene->no_shortcuts && sky_can_follow_terrain(renderer->plan);
    if (!sky_last)
        geometry_draw_props(renderer, SKY_STAGES, BATCHES_ALL);
    geometry_draw_terrain(renderer, TERRAIN_CAMERA, LAYER_SOLID);
    geometry_draw_terrain(renderer, TERRAIN_CAMERA, LAYER_CUTOUT);
    if (sky_last) {
        glDepthRange(1, 1);
        geometry_draw_props(renderer, SKY_STAGES, BATCHES_ALL);
        glDepthRange(0, 1);
    }
}

static void draw_solids(Renderer *renderer) {
    const PlanSwitches *switches = &renderer->plan->switches;
    draw_sky_and_terrain(renderer);
    geometry_draw_props(renderer, ENTITY_STAGES, BATCHES_OPAQUE);
    if (!switches->separate_entity_draws)
        geometry_draw_props(renderer, ENTITY_STAGES, BATCHES_BLENDED);
    geometry_draw_props(renderer, STAGE_BIT(OUTLINE), BATCHES_ALL);
    if (switches->particles != PARTICLES_AFTER)
        geometry_draw_props(renderer, STAGE_BIT(PARTICLES),
                            switches->particles == PARTICLES_MIXED ? BATCHES_OPAQUE : BATCHES_ALL);

    sample_center_depth(renderer);
    copy_depth(renderer, 2);
    geometry_draw_props(renderer, STAGE_BIT(HAND_SOLID), BATCHES_ALL);
    copy_depth(renderer, 1);
}

static void draw_translucents(Renderer *renderer) {
    const PlanSwitches *switches = &renderer->plan->switches;
    if (switches->separate_entity_draws)
        geometry_draw_props(renderer, ENTITY_STAGES, BATCHES_BLENDED);
    geometry_draw_terrain(renderer, TERRAIN_CAMERA, LAYER_TRANSLUCENT);
    if (switches->particles != PARTICLES_BEFORE)
        geometry_draw_props(renderer, STAGE_BIT(PARTICLES),
                            switches->particles == PARTICLES_MIXED ? BATCHES_BLENDED : BATCHES_ALL);
    geometry_draw_props(renderer, STAGE_BIT(CLOUDS), BATCHES_ALL);
    geometry_draw_props(renderer, STAGE_BIT(RAIN_SNOW), BATCHES_ALL);
    geometry_draw_props(renderer, STAGE_BIT(HAND_TRANSLUCENT), BATCHES_ALL);
}

// A program that has not been built is not drawn with.
static bool is_bound(const void *context, const PlanProgram *plan, ptrdiff_t binding) {
    const Renderer *renderer = context;
    array_each (program, renderer->programs)
        if ((*program)->plan == plan)
            return (*program)->units[binding] >= 0;
    return false;
}

static History part_to_draw(const Renderer *renderer) {
    if (!renderer->frame.moment.unseen || renderer->scene->no_shortcuts || !renderer->picture)
        return (History){HISTORY_WHOLE_FRAME, 0};
    History history = plan_history(renderer->plan, (BindingUse){is_bound, renderer});
    return history.extent == HISTORY_NONE && reads_center_depth(renderer) ? (History){HISTORY_UP_TO_A_PASS, 0}
                                                                          : history;
}

void pipeline_draw(Renderer *renderer) {
    History part = part_to_draw(renderer);
    if (part.extent == HISTORY_NONE)
        return;
    Targets *targets = &renderer->targets;
    pack_objects_begin_frame(&renderer->objects);
    targets_restart(targets, SCREEN_BUFFERS);
    surface_clear(targets_depth(targets, 0), &targets->framebuffers, NULL);
    if (!renderer->picture)
        passes_run(renderer, FAMILY_SETUP);
    passes_run(renderer, FAMILY_BEGIN);
    shadows_draw(renderer);
    passes_run(renderer, FAMILY_PREPARE);
    draw_solids(renderer);
    passes_run(renderer, FAMILY_DEFERRED);
    draw_translucents(renderer);
    preview_prepare(renderer);
    if (part.extent == HISTORY_WHOLE_FRAME)
        passes_finish_frame(renderer);
    else
        passes_run_first(renderer, FAMILY_COMPOSITE, part.composite_passes);
}
