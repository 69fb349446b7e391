// The inputs of each frame.
#include "base/array.h"
#include "render/state.h"

#include <cglm/struct.h>

static bool hides_what_is_behind(const PlanProgram *program) {
    bool hides = !program->code.traits.discards && !program->code.traits.writes_depth;
    for (int i = 0; i < program->draw_buffer_count; i++)
        hides &= program->blends[i].mode != BLEND_ON;
    return hides;
}

static void prepare_terrain(Renderer *renderer) {
    const PlanSwitches *switches = &renderer->plan->switches;
    const Frame *frame = &renderer->frame;
    TerrainView view = {
        .eye = frame->moment.pose.eye,
        .view_projection = glms_mat4_mul(frame->uniforms.gbufferProjection, frame->uniforms.gbufferModelView),
        .distance = frame->around.distance,
        .complete = frame->moment.complete,
        .no_shortcuts = renderer->scene->no_shortcuts,
        .cull_frustum = switches->frustum_culling,
        .cull_occluded = switches->occlusion_culling,
        .solid_is_opaque = hides_what_is_behind(geometry_terrain_program(renderer->plan, TERRAIN_CAMERA, LAYER_SOLID)),
    };
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        const GlslTraits *traits = &geometry_terrain_program(renderer->plan, TERRAIN_CAMERA, layer)->code.traits;
        // A program that stores voxels leaves a trace even of the quads that do not show.
        view.cull_frustum &= !traits->has_side_effects;
        view.cull_occluded &= !traits->has_side_effects;
        view.moves_vertices[layer] = traits->moves_vertices;
        view.back_faces[layer] = switches->back_faces[layer];
    }
    shadows_describe(renderer, &view);
    terrain_prepare(renderer->scene->terrain, &view);
}

static bool stays_in_place(const Plan *plan, DrawKind kind) {
    return !plan->draws[kind]->code.traits.moves_vertices && !plan->draws[kind]->code.traits.has_side_effects;
}

static void prepare_props(Renderer *renderer) {
    const Plan *plan = renderer->plan;
    const PlanSwitches *switches = &plan->switches;
    PropChoices choices = {
        .sky = switches->sky,
        .sun = switches->sun,
        .moon = switches->moon,
        .stars = switches->stars,
        .clouds = switches->clouds != CLOUDS_OFF,
        .flat_clouds = switches->clouds == CLOUDS_FAST,
        .weather = switches->weather,
        .weather_particles = switches->weather_particles,
        .rain_depth = switches->rain_depth,
        .beacon_beam_depth = switches->beacon_beam_depth,
        .culls = switches->frustum_culling && !renderer->scene->no_shortcuts,
        .old_lighting = switches->old_lighting,
        .widens_lines = plan->draws[DRAW_OUTLINE]->code.traits.reads_vertex_id,
    };
    choices.culls_clouds = choices.culls && stays_in_place(plan, DRAW_CLOUDS);
    choices.culls_creatures = choices.culls && !(plan->shadow.enabled && plan->shadow.entities) &&
                              stays_in_place(plan, DRAW_ENTITIES) && stays_in_place(plan, DRAW_ENTITIES_TRANSLUCENT) &&
                              stays_in_place(plan, DRAW_GLOWING_EYES);
    renderer->batches = props_build(renderer->scene->props, &renderer->frame, &choices);
    prop_mesh_upload(&renderer->prop_mesh, renderer->batches);
}

// All that follows from the frame's uniforms.
static void derive_inputs(Renderer *renderer) {
    const RenderScene *scene = renderer->scene;
    Frame *frame = &renderer->frame;
    glm_vec4_ucopy(glms_vec4(frame->sky.fog_color, 1).raw, renderer->targets.fog_color);
    MaterialTexture atlas = materials_texture(scene->materials, TEXTURE_BLOCK_ATLAS, MAP_COLOR);
    frame->uniforms.atlasSize = (Int2){atlas.width, atlas.height};
    custom_state_advance(renderer->custom_state, &frame->uniforms, scene->moment->frame_seconds);
    renderer_copy_custom_values(renderer);

    materials_animate(scene->materials, (int64_t)(scene->moment->seconds * TICKS_PER_SECOND));
    glBindTexture(GL_TEXTURE_2D, renderer->lightmap);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, LIGHTMAP_SIDE, LIGHTMAP_SIDE, GL_RGBA, GL_UNSIGNED_BYTE,
                    frame->sky.lightmap);
}

static Status check_sizes(const Renderer *renderer, const Targets *targets) {
    const Caps *caps = gl_context_caps(renderer->params.context);
    int largest = targets->width > targets->height ? targets->width : targets->height;
    for (int i = 0; i < 2 * BUFFER_COUNT; i++) {
        bool used =
            renderer->plan->buffers[i / 2].used || (i / 2 == FIRST_SHADOW_COLOR && renderer->plan->shadow.enabled);
        if (used && targets_buffer_size(targets, i / 2, i % 2) > largest)
            largest = targets_buffer_size(targets, i / 2, i % 2);
    }
    if (largest > caps->max_texture_size)
        diag_error(renderer->params.diags, "driver-lacks-feature", NOWHERE,
                   "a buffer would be %d pixels long, and this driver allows %d", largest, caps->max_texture_size);
    else if (pack_objects_fit(renderer->plan, targets->width, targets->height, renderer->params.diags))
        return STATUS_OK;
    return STATUS_UNSUPPORTED;
}

static Status resize(Renderer *renderer, int width, int height) {
    Targets resized = {.plan = renderer->plan, .width = width, .height = height};
    Status status = check_sizes(renderer, &resized);
    if (status == STATUS_OK) {
        renderer_drop_buffers(renderer);
        renderer->targets = resized;
        pack_objects_resize(&renderer->objects, width, height);
    }
    return status;
}

static bool begin_frame(Renderer *renderer, const RenderScene *scene) {
    const Moment *moment = scene->moment;
    bool resized = moment->width != renderer->targets.width || moment->height != renderer->targets.height;
    renderer->status = resized ? resize(renderer, moment->width, moment->height) : STATUS_OK;
    renderer->scene = scene;
    pass_log_begin_frame(&renderer->log, scene->observer);
    return renderer->status == STATUS_OK;
}

static Status end_frame(Renderer *renderer) {
    renderer_check_driver(renderer);
    renderer->scene = NULL;
    return renderer->status;
}

Status renderer_draw(Renderer *renderer, const RenderScene *scene) {
    if (!begin_frame(renderer, scene))
        return end_frame(renderer);
    renderer->frame.steady_shadows &= !scene->moment->complete;
    bool arrives = !renderer->frame.started && scene->moment->leads_in && renderer->plan->keeps_history;
    frame_advance(&renderer->frame, scene->moment, &scene->around, &renderer->plan->frame_rules);
    derive_inputs(renderer);
    if (arrives) // after the custom uniforms, so that a smoothed speed starts at rest
        frame_arrive(&renderer->frame);
    prepare_terrain(renderer);
    prepare_props(renderer);
    if (!renderer->picture)
        rehearse_if_cold(renderer);
    pipeline_build(renderer);
    if (renderer->status == STATUS_OK)
        pipeline_draw(renderer);
    return end_frame(renderer);
}

Status renderer_preview(Renderer *renderer, Renderer *before, const RenderScene *scene) {
    if (begin_frame(renderer, scene)) {
        renderer->frame = before->frame;
        derive_inputs(renderer);
        preview_draw(renderer, before);
    }
    return end_frame(renderer);
}

Image renderer_picture(Renderer *renderer) {
    return renderer->picture ? surface_read_bytes(renderer->picture) : (Image){0};
}

void renderer_present(Renderer *renderer, int width, int height) {
    const Surface *picture = renderer->picture;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    if (picture && surface_bind_to_read(picture, &renderer->targets.framebuffers))
        glBlitFramebuffer(0, 0, picture->width, picture->height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    else
        glClearBufferfv(GL_COLOR, 0, (float[]){0, 0, 0, 1});
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}
