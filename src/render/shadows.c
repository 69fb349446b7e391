// The shadow pass, and knowing when the last frame's map is still right.
#include "base/array.h"
#include "render/state.h"

#include <cglm/struct.h>

// A pack that stores voxels in this pass needs the blocks behind the player too.
static bool only_casts_shadows(const Plan *plan) {
    for (DrawKind kind = DRAW_SHADOW_SOLID; kind < DRAW_KIND_COUNT; kind++) {
        const GlslProgram *code = &plan->draws[kind]->code;
        if (code->traits.has_side_effects || code->shaders[SHADER_GEOMETRY].text.len > 0 ||
            code->shaders[SHADER_TESS_EVALUATION].text.len > 0)
            return false;
    }
    return true;
}

static bool reads_shadow_layers(const PlanProgram *program) {
    bool reads = false;
    array_each (binding, program->bindings)
        reads |= (binding->kind == SOURCE_BUFFER && binding->index >= FIRST_SHADOW_COLOR) ||
                 (binding->kind == SOURCE_SHADOW_DEPTH && binding->index == 1);
    return reads;
}

// A pack that only asks whether a point in view is in shadow. Others also see what lies behind such points, or look
// about the map for reflections and light shafts; and one without a shadow program may read the map askew.
static bool only_tests_depth(const Plan *plan) {
    bool more = plan->draws[DRAW_SHADOW_SOLID]->plain;
    for (DrawKind kind = 0; kind < DRAW_KIND_COUNT; kind++)
        more |= reads_shadow_layers(plan->draws[kind]);
    for (Family family = 0; family < FAMILY_COUNT; family++)
        array_each (pass, plan->families[family].passes)
            more |= reads_shadow_layers(pass->program);
    return !more;
}

void shadows_describe(const Renderer *renderer, TerrainView *view) {
    const PlanShadow *shadow = &renderer->plan->shadow;
    const Frame *frame = &renderer->frame;
    if (!shadow->enabled)
        return;
    bool reversed = shadow->culling == SHADOW_CULLING_REVERSED;
    view->shadows = true;
    view->light_direction = glms_vec3(frame->uniforms.shadowModelViewInverse.col[2]);
    view->shadow_keep_reach = reversed ? shadow->voxel_distance : 0;
    view->shadow_reach = shadow->distance_multiplier > 0 ? frame->rules.shadow_distance * shadow->distance_multiplier
                                                         : 2 * frame->uniforms.far + 4096;
    view->shadow_reach = fmaxf(view->shadow_reach, view->shadow_keep_reach);
    view->cull_shadows = !view->no_shortcuts && !shadow->inspected && shadow->culling != SHADOW_CULLING_OFF &&
                         frame->rules.shadow_fov == 0 && only_casts_shadows(renderer->plan);
    // The window culls as the game does. A shot must not differ from one without shortcuts.
    view->shadows_in_view_only = !view->complete || only_tests_depth(renderer->plan);
}

// All that the shadow map is drawn from.
typedef struct {
    uint64_t hash, props_hash;
    bool unknowable; // it reads or writes something that we do not follow
    bool animates;
} ShadowInputs;

static void add_program(void *context, const Program *program) {
    ShadowInputs *inputs = context;
    inputs->hash = program_hash_uniforms(program, inputs->hash);
    inputs->unknowable |= program->plan->code.traits.has_side_effects || program->plan->code.traits.storage_buffers;
    array_each (slot, program->uniforms)
        inputs->animates |= slot->animates;
    array_each (binding, program->plan->bindings)
        inputs->unknowable |= binding->kind == SOURCE_BUFFER || binding->kind == SOURCE_DEPTH ||
                              binding->kind == SOURCE_SHADOW_DEPTH || binding->kind == SOURCE_IMAGE ||
                              binding->kind == SOURCE_LIGHTMAP;
}

// Whether anything but the shadow programs changes the shadow colours.
static bool has_other_writers(const Plan *plan) {
    bool found = arrlen(plan->families[FAMILY_SHADOW].passes) > 0 || plan->families[FAMILY_SHADOWCOMP].flips_before;
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        array_each (pass, plan->families[family].passes) {
            found |= family == FAMILY_SHADOWCOMP && pass->program->geometry != GEOMETRY_NONE;
            array_each (binding, pass->program->bindings)
                found |= binding->image && binding->kind == SOURCE_BUFFER && binding->index >= FIRST_SHADOW_COLOR;
        }
    }
    return found;
}

static ShadowInputs gather_inputs(Renderer *renderer) {
    const Frame *frame = &renderer->frame;
    if (renderer->scene->no_shortcuts || has_other_writers(renderer->plan))
        return (ShadowInputs){.unknowable = true};
    ShadowInputs inputs = {.hash = terrain_shadow_revision(renderer->scene->terrain)};
    inputs.hash = hash_bytes(inputs.hash, &frame->moment.pose.eye, sizeof(Point));
    inputs.hash = hash_bytes(inputs.hash, &frame->uniforms.shadowModelView, sizeof(mat4s));
    // The window lets an animated texture's shadow stand still; a shot does not.
    if (frame->moment.complete)
        inputs.hash = hash_bytes(inputs.hash, &frame->moment.seconds, sizeof(double));
    geometry_each_program(renderer, TERRAIN_SHADOW, add_program, &inputs);
    array_each (batch, renderer->batches->batches)
        if (geometry_caster_program(renderer->plan, batch))
            inputs.props_hash = hash_bytes(inputs.props_hash, renderer->batches->vertices + 4 * batch->first_quad,
                                           4 * batch->quad_count * sizeof(PropVertex));
    return inputs;
}

static void build_mipmaps(Renderer *renderer) {
    const Plan *plan = renderer->plan;
    for (int i = 0; i < SHADOW_DEPTH_BUFFERS; i++)
        if (plan->shadow.mipmap[i])
            surface_set_mipmapped(targets_shadow_depth(&renderer->targets, i), true);
    for (int buffer = FIRST_SHADOW_COLOR; buffer < BUFFER_COUNT; buffer++)
        if (plan->buffers[buffer].used && plan->buffers[buffer].mipmap)
            surface_set_mipmapped(targets_front(&renderer->targets, buffer), true);
}

// Saves or brings back the map as it was with the opaque terrain alone.
static void keep_terrain(Targets *targets, bool restore) {
    for (int buffer = FIRST_SHADOW_COLOR; buffer <= BUFFER_COUNT; buffer++) {
        Surface *surface = buffer < BUFFER_COUNT ? &targets->colors[buffer][0] : &targets->shadow_depth[0];
        if (restore && surface->snapshot)
            surface_copy(surface->snapshot, surface, &targets->framebuffers);
        else if (!restore && surface->texture)
            surface_snapshot(surface, &targets->framebuffers);
    }
}

static void draw_opaque_terrain(Renderer *renderer) {
    surface_clear(targets_shadow_depth(&renderer->targets, 0), &renderer->targets.framebuffers, NULL);
    geometry_draw_terrain(renderer, TERRAIN_SHADOW, LAYER_SOLID);
    geometry_draw_terrain(renderer, TERRAIN_SHADOW, LAYER_CUTOUT);
}

// In the window, creatures stir every frame while the terrain's shadows stay, so the two are kept apart.
static void draw_map(Renderer *renderer, const ShadowInputs *inputs) {
    Targets *targets = &renderer->targets;
    ShadowMemory *memory = &renderer->shadow_memory;
    bool same_terrain = !inputs->unknowable && memory->drawn && inputs->hash == memory->hash;
    if (same_terrain && inputs->props_hash == memory->props_hash)
        return;
    targets_restart(targets, SHADOW_BUFFERS);
    bool restores = same_terrain && memory->has_terrain_alone;
    bool keeps_apart = restores || (renderer->frame.steady_shadows && !inputs->unknowable && inputs->props_hash);
    if (!restores)
        draw_opaque_terrain(renderer);
    if (keeps_apart)
        keep_terrain(targets, restores);
    *memory = (ShadowMemory){true, keeps_apart, inputs->hash, inputs->props_hash};

    geometry_draw_prop_shadows(renderer);
    if (renderer_keeps(renderer, SOURCE_SHADOW_DEPTH, 1))
        surface_copy(targets_shadow_depth(targets, 0), targets_shadow_depth(targets, 1), &targets->framebuffers);
    geometry_draw_terrain(renderer, TERRAIN_SHADOW, LAYER_TRANSLUCENT);
    build_mipmaps(renderer);
}

void shadows_draw(Renderer *renderer) {
    passes_run(renderer, FAMILY_SHADOW);
    if (renderer->plan->shadow.enabled) {
        ShadowInputs inputs = gather_inputs(renderer);
        pass_log_enter(&renderer->log, "shadow");
        draw_map(renderer, &inputs);
        renderer->frame.steady_shadows = !inputs.unknowable && !inputs.animates && !renderer->frame.moment.complete;
    } else {
        targets_restart(&renderer->targets, SHADOW_BUFFERS);
    }
    passes_run(renderer, FAMILY_SHADOWCOMP);
}
