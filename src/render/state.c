// A renderer's lifetime, and what every step of a frame asks of it.
#include "render/state.h"

#include "base/array.h"
#include "gl/texture.h"

void renderer_copy_custom_values(Renderer *renderer) {
    size_t count;
    const CustomValue *values = custom_state_values(renderer->custom_state, &count);
    arrsetlen(renderer->custom_values, count);
    for (size_t i = 0; i < count; i++)
        renderer->custom_values[i] = values[i];
}

static void note_reads(Renderer *renderer, const PlanProgram *program) {
    array_each (binding, program->bindings)
        if (binding->kind <= SOURCE_SHADOW_DEPTH)
            renderer->read[binding->kind] |= BUFFER_BIT(binding->index);
}

static void note_all_reads(Renderer *renderer) {
    for (DrawKind kind = 0; kind < DRAW_KIND_COUNT; kind++)
        if (renderer->plan->draws[kind])
            note_reads(renderer, renderer->plan->draws[kind]);
    for (Family family = 0; family < FAMILY_COUNT; family++)
        array_each (pass, renderer->plan->families[family].passes)
            note_reads(renderer, pass->program);
}

Renderer *renderer_create(const RendererParams *params) {
    Renderer *renderer = MEM_NEW(Renderer);
    renderer->params = *params;
    renderer->plan = renderer->objects.plan = params->plan;
    renderer->log = (PassLog){.renderer = renderer, .software = params->software};
    renderer->custom_state = custom_state_create(params->plan->custom_uniforms);
    renderer_copy_custom_values(renderer);
    note_all_reads(renderer);
    glGenVertexArrays(1, &renderer->empty_vertex_array);
    Image lightmap = {LIGHTMAP_SIDE, LIGHTMAP_SIDE, NULL};
    renderer->lightmap = gl_texture_from_image(&lightmap, true, false);
    return renderer;
}

void renderer_drop_buffers(Renderer *renderer) {
    targets_free(&renderer->targets);
    renderer->picture = NULL;
    renderer->shadow_memory = (ShadowMemory){0};
    renderer->written = 0;
}

void renderer_forget(Renderer *renderer) {
    renderer_drop_buffers(renderer);
    pack_objects_free(&renderer->objects);
    renderer->frame = (Frame){0};
    custom_state_destroy(renderer->custom_state);
    renderer->custom_state = custom_state_create(renderer->plan->custom_uniforms);
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    array_each (program, renderer->programs) {
        program_destroy(*program, renderer->params.programs);
        free(*program);
    }
    arrfree(renderer->programs);
    targets_free(&renderer->targets);
    pack_objects_free(&renderer->objects);
    prop_mesh_free(&renderer->prop_mesh);
    pass_log_free(&renderer->log);
    glDeleteTextures(1, &renderer->lightmap);
    glDeleteProgram(renderer->water_overlay);
    glDeleteVertexArrays(1, &renderer->empty_vertex_array);
    glDeleteSamplers(SHADOW_DEPTH_BUFFERS, renderer->compare_samplers);
    custom_state_destroy(renderer->custom_state);
    arrfree(renderer->custom_values);
    free(renderer);
}

const Program *renderer_program(Renderer *renderer, const PlanProgram *plan) {
    array_each (known, renderer->programs)
        if ((*known)->plan == plan)
            return *known;
    Program *program = MEM_NEW(Program);
    UniformSources sources = {&renderer->frame.uniforms, renderer->custom_values};
    if (program_create(program, plan, renderer->params.programs, sources, renderer->params.diags)) {
        arrput(renderer->programs, program);
        return program;
    }
    free(program);
    renderer->status = diags_find(renderer->params.diags, "glsl-unsupported") ? STATUS_UNSUPPORTED : STATUS_PACK_FAULT;
    return NULL;
}

bool renderer_keeps(const Renderer *renderer, SourceKind kind, int index) {
    const FrameObserver *observer = renderer->scene->observer;
    return renderer->frame.moment.complete || (observer && observer->after_pass) ||
           renderer->read[kind] & BUFFER_BIT(index);
}

bool renderer_check_driver(Renderer *renderer) {
    Diags *diags = renderer->params.diags;
    GLenum first = glGetError();
    bool exhausted = false;
    for (GLenum error = first; error != GL_NO_ERROR && error != GL_CONTEXT_LOST; error = glGetError())
        exhausted |= error == GL_OUT_OF_MEMORY;
    if (exhausted) {
        diag_error(diags, "gl-out-of-memory", NOWHERE,
                   "OpenGL ran out of memory; try a smaller --size or --distance, or a lighter profile");
        renderer->status = STATUS_UNSUPPORTED;
    } else if (first != GL_NO_ERROR && renderer->status == STATUS_OK) {
        diag_warning(diags, "gl-error", NOWHERE,
                     "OpenGL refused a call (error 0x%04X), so the picture may be wrong; VOXSHADE_GL_DEBUG=1 names it",
                     first);
    }
    return !exhausted;
}
