#include "base/array.h"
#include "render/state.h"

#include <math.h>

// A pack with no final program shows colortex0, which needs no pass if it can be copied as it is.
static bool is_needless_copy(Renderer *renderer, const PlanProgram *program) {
    const Targets *targets = &renderer->targets;
    return program->plain && !water_overlay_shows(renderer) && !format_is_integer(renderer->plan->buffers[0].format) &&
           targets_buffer_size(targets, 0, 0) == targets->width &&
           targets_buffer_size(targets, 0, 1) == targets->height;
}

void passes_build(Renderer *renderer, Family family) {
    array_each (pass, renderer->plan->families[family].passes)
        if (!is_needless_copy(renderer, pass->program))
            renderer_program(renderer, pass->program);
}

static GLuint group_count(const PlanProgram *program, int axis, int screen) {
    if (program->work_groups[0] != 0)
        return program->work_groups[axis];
    float pixels = axis < 2 ? ceilf((float)screen * program->work_scale[axis]) : 1;
    return (GLuint)ceilf(pixels / fmaxf((float)program->code.traits.local_size[axis], 1));
}

// NVIDIA allows far more groups than OpenGL promises, and packs come to rely on it.
static GLuint within_limit(Renderer *renderer, const PlanProgram *program, int axis, GLuint groups) {
    GLint limit = 0;
    glGetIntegeri_v(GL_MAX_COMPUTE_WORK_GROUP_COUNT, axis, &limit);
    if (groups <= (GLuint)limit)
        return groups;
    diag_warning(renderer->params.diags, "too-many-work-groups", IN_FILE(program->code.shaders[SHADER_COMPUTE].path),
                 "%u work groups along %c, of which this driver runs the first %d", groups, "xyz"[axis], limit);
    return limit;
}

static void dispatch(Renderer *renderer, Family family, DrawState *state) {
    const PlanProgram *program = state->program;
    bool in_shadow = family == FAMILY_SHADOW || family == FAMILY_SHADOWCOMP;
    int width = in_shadow ? renderer->plan->shadow.resolution : renderer->targets.width;
    int height = in_shadow ? renderer->plan->shadow.resolution : renderer->targets.height;
    if (!draw_state_begin(renderer, state))
        return;
    GLuint indirect = pack_objects_storage(&renderer->objects, program->indirect_storage);
    if (renderer->rehearsal) {
        glDispatchCompute(1, 1, 1);
    } else if (indirect) {
        glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, indirect);
        glDispatchComputeIndirect((GLintptr)program->indirect_offset);
    } else {
        GLuint groups[3];
        for (int axis = 0; axis < 3; axis++)
            groups[axis] = within_limit(renderer, program, axis, group_count(program, axis, axis ? height : width));
        glDispatchCompute(groups[0], groups[1], groups[2]);
    }
}

// Chooses the outputs, and returns one that gives the size to draw at.
static const Surface *choose_outputs(Renderer *renderer, Family family, DrawState *state) {
    const PlanProgram *program = state->program;
    if (family == FAMILY_FINAL || program->draw_buffer_count == 0)
        return renderer->picture = state->colors[0] = targets_picture(&renderer->targets);
    // A program that writes nothing may still store to images, so it gets its first buffer.
    unsigned outputs = program->code.traits.outputs & ((1u << program->draw_buffer_count) - 1);
    for (int i = 0; i < program->draw_buffer_count; i++)
        if ((outputs ? outputs : 1) >> i & 1)
            state->colors[i] = targets_back(&renderer->targets, program->draw_buffers[i]);
    return targets_back(&renderer->targets, program->draw_buffers[0]);
}

static void draw_fullscreen(Renderer *renderer, Family family, const PlanPass *pass, DrawState *state) {
    const Surface *target = choose_outputs(renderer, family, state);
    if (!draw_state_begin(renderer, state))
        return;
    float width = (float)target->width, height = (float)target->height;
    glViewport((GLint)(width * pass->viewport_offset[0]), (GLint)(height * pass->viewport_offset[1]),
               (GLsizei)(width * pass->viewport_scale), (GLsizei)(height * pass->viewport_scale));
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(renderer->empty_vertex_array);
    program_draw_strip(state->program, 0);
}

static void run_pass(Renderer *renderer, Family family, const PlanPass *pass) {
    if (is_needless_copy(renderer, pass->program)) {
        renderer->picture = targets_front(&renderer->targets, 0);
        return;
    }
    pass_log_enter(&renderer->log, pass->program->name);
    for (int buffer = 0; buffer < BUFFER_COUNT; buffer++)
        if (pass->mipmaps & BUFFER_BIT(buffer))
            surface_set_mipmapped(targets_front(&renderer->targets, buffer), true);

    DrawState state = {.program = pass->program, .space = SPACE_SCREEN};
    if (pass->program->geometry == GEOMETRY_NONE)
        dispatch(renderer, family, &state);
    else
        draw_fullscreen(renderer, family, pass, &state);
    draw_state_end(&state);
    renderer->targets.flipped ^= pass->flips;
    pass_log_leave(&renderer->log);
}

void passes_run_first(Renderer *renderer, Family family, ptrdiff_t count) {
    pass_log_leave(&renderer->log);
    renderer->targets.flipped ^= renderer->plan->families[family].flips_before;
    for (ptrdiff_t i = 0; i < count; i++)
        run_pass(renderer, family, &renderer->plan->families[family].passes[i]);
}

void passes_run(Renderer *renderer, Family family) {
    passes_run_first(renderer, family, arrlen(renderer->plan->families[family].passes));
}

void passes_finish_frame(Renderer *renderer) {
    passes_run(renderer, FAMILY_COMPOSITE);
    passes_run(renderer, FAMILY_FINAL);
    if (water_overlay_shows(renderer))
        water_overlay_draw(renderer);
}
