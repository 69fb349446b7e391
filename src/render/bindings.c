// Gives each sampler and image of a program its texture.
#include "base/array.h"
#include "gl/texture.h"
#include "render/state.h"

typedef struct {
    GLuint texture;
    GLenum target; // GL_TEXTURE_2D if 0
    const TextureFormat *format;
} Source;

static bool is_drawn_to(const DrawState *state, const Surface *surface) {
    for (int i = 0; i < DRAW_BUFFER_LIMIT; i++)
        if (state->colors[i] == surface)
            return true;
    return state->depth == surface;
}

static Source from_surface(Renderer *renderer, const DrawState *state, const PlanBinding *binding, Surface *surface) {
    bool feedback = !binding->image && is_drawn_to(state, surface);
    const Surface *read = feedback ? surface_snapshot(surface, &renderer->targets.framebuffers) : surface;
    return (Source){.texture = read->texture, .format = read->format};
}

static Source from_material(Renderer *renderer, const char *path, TextureMap map) {
    return (Source){.texture = materials_texture(renderer->scene->materials, path, map).texture};
}

// "minecraft:textures/atlas/blocks_n.png" and the like.
static Source from_resources(Renderer *renderer, const char *location) {
    Str path = name_shortened(str_from(location));
    if (str_starts(path, "dynamic/light"))
        return (Source){.texture = renderer->lightmap};

    TextureMap map = str_strip_suffix(&path, "_n.png")   ? MAP_NORMAL
                     : str_strip_suffix(&path, "_s.png") ? MAP_SPECULAR
                                                         : MAP_COLOR;
    Arena arena = {0};
    const char *color_path = arena_printf(&arena, "%.*s%s", STR_ARG(path), map == MAP_COLOR ? "" : ".png");
    MaterialTexture texture = materials_texture(renderer->scene->materials, color_path, map);
    arena_free(&arena);
    if (!texture.found && map == MAP_COLOR)
        diag_warning(renderer->params.diags, "resource-missing", IN_FILE("shaders/shaders.properties"),
                     "no loaded resource pack has %s, so it reads as white; add one with --resources", location);
    return (Source){.texture = texture.texture};
}

static Source from_pack_texture(Renderer *renderer, int index) {
    const PlanTexture *texture = &renderer->plan->textures[index];
    if (texture->origin == TEXTURE_RESOURCE)
        return from_resources(renderer, texture->path);
    GLenum target = texture->origin == TEXTURE_RAW ? texture_shape_target(texture->shape) : GL_TEXTURE_2D;
    return (Source){.texture = pack_objects_texture(&renderer->objects, index), .target = target};
}

static Source resolve(Renderer *renderer, const DrawState *state, const PlanBinding *binding) {
    Targets *targets = &renderer->targets;
    switch (binding->kind) {
    case SOURCE_ALBEDO:
        return from_material(renderer, state->texture, MAP_COLOR);
    case SOURCE_NORMALS:
        return from_material(renderer, state->texture, MAP_NORMAL);
    case SOURCE_SPECULAR:
        return from_material(renderer, state->texture, MAP_SPECULAR);
    case SOURCE_LIGHTMAP:
        return state->unlit ? from_material(renderer, NULL, MAP_COLOR) : (Source){.texture = renderer->lightmap};
    case SOURCE_BUFFER:
        return from_surface(renderer, state, binding, targets_front(targets, binding->index));
    case SOURCE_DEPTH:
        return from_surface(renderer, state, binding, targets_depth(targets, binding->index));
    case SOURCE_SHADOW_DEPTH:
        return from_surface(renderer, state, binding, targets_shadow_depth(targets, binding->index));
    case SOURCE_NOISE:
        return (Source){.texture = pack_objects_noise(&renderer->objects)};
    case SOURCE_TEXTURE:
        return from_pack_texture(renderer, binding->index);
    case SOURCE_IMAGE:
        break;
    }
    const PlanImage *image = &renderer->plan->images[binding->index];
    return (Source){renderer->objects.images[binding->index], texture_shape_target(image->shape), image->format};
}

// A sampler object, because one pack may read the same shadow map both with and without comparison.
static GLuint compare_sampler(Renderer *renderer, int index) {
    GLuint *sampler = &renderer->compare_samplers[index];
    if (!*sampler) {
        GLint filter = renderer->plan->shadow.nearest[index] ? GL_NEAREST : GL_LINEAR;
        GLint mip_filter = filter == GL_NEAREST ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
        bool mipmapped = renderer->plan->shadow.enabled && renderer->plan->shadow.mipmap[index];
        glGenSamplers(1, sampler);
        glSamplerParameteri(*sampler, GL_TEXTURE_MIN_FILTER, mipmapped ? mip_filter : filter);
        glSamplerParameteri(*sampler, GL_TEXTURE_MAG_FILTER, filter);
        glSamplerParameteri(*sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(*sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(*sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    }
    return *sampler;
}

// OpenGL has no images with channels under a byte, and none of three channels but the packed float one.
static bool suits_an_image(const TextureFormat *format) {
    GLenum name = format->internal_format;
    return format->channels == 3 ? name == GL_R11F_G11F_B10F
                                 : name != GL_RGBA2 && name != GL_RGBA4 && name != GL_RGB5_A1;
}

static void bind_image(Renderer *renderer, const PlanBinding *binding, int unit, Source source) {
    bool usable = source.format && suits_an_image(source.format);
    glBindImageTexture(unit, usable ? source.texture : 0, 0, GL_TRUE, 0, GL_READ_WRITE,
                       usable ? source.format->internal_format : GL_RGBA8);
    if (binding->kind == SOURCE_BUFFER)
        renderer->written |= BUFFER_BIT(binding->index);
}

void bindings_apply(Renderer *renderer, const Program *program, const DrawState *state) {
    for (ptrdiff_t i = 0; i < arrlen(program->units); i++) {
        const PlanBinding *binding = &program->plan->bindings[i];
        if (program->units[i] < 0)
            continue;
        Source source = resolve(renderer, state, binding);
        bool compares = binding->compare && binding->kind == SOURCE_SHADOW_DEPTH;
        if (binding->image)
            bind_image(renderer, binding, program->units[i], source);
        else
            gl_texture_bind(program->units[i], source.target ? source.target : GL_TEXTURE_2D, source.texture,
                            compares ? compare_sampler(renderer, binding->index) : 0);
    }
}
