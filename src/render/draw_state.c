#include "render/state.h"
#include "scene/camera.h"

#include <cglm/struct.h>

enum { HAND_FOV = 70 };
static const float HAND_DEPTH = 0.125f;

static const PlanBlend BLENDINGS[] = {
    [BLENDING_NONE] = {BLEND_OFF, 0, 0, 0, 0},
    [BLENDING_TRANSLUCENT] = {BLEND_ON, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [BLENDING_OVER] = {BLEND_ON, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ZERO},
    [BLENDING_GLOW] = {BLEND_ON, GL_SRC_ALPHA, GL_ONE, GL_ONE, GL_ZERO},
    [BLENDING_ADD] = {BLEND_ON, GL_ONE, GL_ONE, GL_ONE, GL_ONE},
    [BLENDING_GLINT] = {BLEND_ON, GL_SRC_COLOR, GL_ONE, GL_ZERO, GL_ONE},
};

static void set_transform(Uniforms *u, mat4s model_view, mat4s projection) {
    u->vx_ModelViewMatrix = model_view;
    u->vx_ModelViewMatrixInverse = glms_mat4_inv(model_view);
    u->vx_ProjectionMatrix = projection;
    u->vx_ProjectionMatrixInverse = projection.m22 != 0 ? glms_mat4_inv(projection) : glms_mat4_identity();
    u->vx_ModelViewProjectionMatrix = glms_mat4_mul(projection, model_view);
    u->vx_NormalMatrix = glms_mat4_pick3(model_view);
}

static mat4s hand_projection(const Frame *frame) {
    mat4s projection = camera_projection(HAND_FOV, frame->uniforms.aspectRatio, frame->around.distance);
    return glms_mat4_mul(glms_scale_make((vec3s){{1, 1, HAND_DEPTH}}), projection);
}

static void set_matrices(Frame *frame, Space space) {
    Uniforms *u = &frame->uniforms;
    mat4s identity = glms_mat4_identity();
    if (space == SPACE_CAMERA)
        set_transform(u, u->gbufferModelView, u->gbufferProjection);
    else if (space == SPACE_SHADOW)
        set_transform(u, u->shadowModelView, u->shadowProjection);
    else if (space == SPACE_HAND)
        set_transform(u, identity, hand_projection(frame));
    else
        set_transform(u, identity, glms_scale(glms_translate_make((vec3s){{-1, -1, 0}}), (vec3s){{2, 2, 0}}));

    mat4s light_levels = glms_scale_uni(glms_translate_make(glms_vec3_broadcast(1.0f / 32)), 1.0f / 256);
    u->vx_AlbedoMatrix = identity;
    u->vx_LightmapMatrix = space == SPACE_SCREEN ? identity : light_levels;
}

static void set_fog(Frame *frame, const DrawState *state) {
    Uniforms *u = &frame->uniforms;
    bool in_sky = state->stage >= RENDER_STAGE_SKY && state->stage <= RENDER_STAGE_VOID;
    const Fog *fog = in_sky                                ? &frame->sky.sky_fog
                     : state->stage == RENDER_STAGE_CLOUDS ? &frame->sky.cloud_fog
                                                           : &frame->sky.terrain_fog;
    u->fogMode = state->space == SPACE_SCREEN ? FOG_OFF : fog->mode;
    u->fogShape = state->space == SPACE_SCREEN ? FOG_SHAPE_NONE : fog->shape;
    u->fogStart = fog->start;
    u->fogEnd = fog->end;
    u->fogDensity = fog->density;
    u->vx_FogColor = glms_vec4(u->fogColor, 1);
    u->vx_FogRange = (vec4s){{fog->density, fog->start, fog->end, 1 / (fog->end - fog->start)}};
}

static const PlanBlend *blend_of(const DrawState *state, int output) {
    const PlanBlend *blend = &state->program->blends[output];
    return blend->mode == BLEND_DEFAULT ? &BLENDINGS[state->blending] : blend;
}

static void set_uniforms(Renderer *renderer, const DrawState *state) {
    Uniforms *u = &renderer->frame.uniforms;
    set_matrices(&renderer->frame, state->space);
    set_fog(&renderer->frame, state);
    u->renderStage = state->stage;
    u->alphaTestRef = state->program->alpha_reference;

    MaterialTexture albedo = materials_texture(renderer->scene->materials, state->texture, MAP_COLOR);
    u->gtextureSize = (Int2){albedo.width, albedo.height};
    u->atlasSize = str_is(str_from(state->texture), TEXTURE_BLOCK_ATLAS) ? u->gtextureSize : (Int2){0, 0};

    const PlanBlend *blend = blend_of(state, 0);
    u->blendFunc = blend->mode == BLEND_ON ? (Int4){(int32_t)blend->source, (int32_t)blend->destination,
                                                    (int32_t)blend->source_alpha, (int32_t)blend->destination_alpha}
                                           : (Int4){0, 0, 0, 0};
}

// False if the outputs need different functions and the driver has only one.
static bool set_blending(const DrawState *state) {
    PFNGLBLENDFUNCSEPARATEIPROC set_one = GLAD_GL_VERSION_4_0 ? glBlendFuncSeparatei : glBlendFuncSeparateiARB;
    const PlanBlend *common = NULL;
    glDisable(GL_BLEND);
    for (int i = 0; i < DRAW_BUFFER_LIMIT; i++) {
        const PlanBlend *blend = blend_of(state, i);
        if (!state->colors[i] || blend->mode != BLEND_ON)
            continue;
        glEnablei(GL_BLEND, i);
        if (!common) {
            common = blend;
            glBlendFuncSeparate(blend->source, blend->destination, blend->source_alpha, blend->destination_alpha);
        } else if (memcmp(blend, common, sizeof *blend) != 0) {
            if (!set_one)
                return false;
            set_one(i, blend->source, blend->destination, blend->source_alpha, blend->destination_alpha);
        }
    }
    return true;
}

static bool lacks(Renderer *renderer, const DrawState *state, const char *id, const char *what) {
    diag_error(renderer->params.diags, id, IN_FILE(state->program->code.shaders[SHADER_FRAGMENT].path),
               "this driver cannot %s", what);
    renderer->status = STATUS_UNSUPPORTED;
    return false;
}

static bool set_outputs(Renderer *renderer, const DrawState *state) {
    Attachments attachments = {.depth = state->depth ? state->depth->texture : 0};
    bool any = state->depth;
    for (int i = 0; i < DRAW_BUFFER_LIMIT; i++) {
        attachments.colors[i] = state->colors[i] ? state->colors[i]->texture : 0;
        any |= state->colors[i] != NULL;
        if (state->colors[i] && i < state->program->draw_buffer_count)
            renderer->written |= BUFFER_BIT(state->program->draw_buffers[i]);
    }
    if (!any)
        return true;
    if (!framebuffers_draw_to(&renderer->targets.framebuffers, &attachments))
        return renderer_check_driver(renderer) &&
               lacks(renderer, state, "framebuffer-incomplete", "draw to buffers of these formats and sizes");
    if (!set_blending(state))
        return lacks(renderer, state, "driver-lacks-feature",
                     "blend each buffer differently, which takes OpenGL 4.0 or GL_ARB_draw_buffers_blend");
    return true;
}

// Before a draw that stores, it lets earlier reads finish; after one, it shows later reads what was stored.
static void order_stores(const DrawState *state) {
    if (state->program->code.traits.has_side_effects && glMemoryBarrier)
        glMemoryBarrier(GL_ALL_BARRIER_BITS);
}

bool draw_state_begin(Renderer *renderer, const DrawState *state) {
    if (renderer->status == STATUS_UNSUPPORTED ||
        (renderer->rehearsal && !claims_take(renderer->rehearsal, renderer, state->program)))
        return false;
    const Program *program = renderer_program(renderer, state->program);
    if (!program)
        return false;
    set_uniforms(renderer, state);
    bindings_apply(renderer, program, state);
    program_use(program);
    order_stores(state);
    return set_outputs(renderer, state);
}

void draw_state_end(const DrawState *state) {
    order_stores(state);
}
