// Decides what each sampler and image of a program reads.
#include "base/array.h"
#include "pack/planner.h"
#include "pack/samplers.h"

// Programs that draw geometry cannot read the first four colour buffers.
enum { FIRST_GBUFFERS_COLOR = 4 };

typedef struct {
    Planner *planner;
    const Variant *variant;
    BufferSet written;
} Binder;

static bool uses_uniform(const GlslProgram *code, const char *name) {
    for (int i = 0; i < code->uniform_count; i++)
        if (strcmp(code->uniforms[i].name, name) == 0)
            return true;
    return false;
}

// False for a name that means nothing to this program: such a sampler stays on the first texture unit.
static bool find_for_program(const Binder *binder, const char *name, Source *source) {
    bool draws_geometry = binder->variant->source->family == FAMILY_COUNT;
    bool known = sampler_find(name, source);
    if (strcmp(name, "shadow") == 0 && uses_uniform(&binder->variant->program.code, "watershadow"))
        source->index = 1;
    if (draws_geometry)
        known &= source->kind != SOURCE_BUFFER || source->index >= FIRST_GBUFFERS_COLOR;
    else
        known &= source->kind >= SOURCE_BUFFER || binder->variant->source->family == FAMILY_SHADOW;
    if (!known)
        *source = (Source){draws_geometry ? SOURCE_ALBEDO : SOURCE_BUFFER, 0};
    return known;
}

static bool fits_shape(const char *type, TextureShape shape) {
    static const char *const ENDINGS[] = {
        [SHAPE_1D] = "1D", [SHAPE_2D] = "2D", [SHAPE_3D] = "3D", [SHAPE_RECTANGLE] = "2DRect"};
    return str_ends(str_from(type), ENDINGS[shape]);
}

// A 2D texture stands in for a source under all its names, until the stage has written that buffer. One of another
// shape stands in for its exact name only.
static bool overrides(const Binder *binder, const TextureKey *key, const GlslUniform *uniform, Source source) {
    bool same_name = strcmp(key->sampler, uniform->name) == 0;
    if (!fits_shape(uniform->type, key->texture.shape))
        return false;
    if (key->texture.shape != SHAPE_2D)
        return same_name;
    Source replaced;
    if (!find_for_program(binder, key->sampler, &replaced))
        return same_name;
    bool ended = key->stage && replaced.kind == SOURCE_BUFFER && (binder->written & BUFFER_BIT(replaced.index));
    return replaced.kind == source.kind && replaced.index == source.index && !ended;
}

// One for the program's stage beats one for all stages.
static TextureKey *find_override(const Binder *binder, const GlslUniform *uniform, Source source) {
    Family family = binder->variant->source->family;
    const char *stage = family_info(family == FAMILY_COUNT ? FAMILY_SHADOW : family)->texture_stage;
    TextureKey *found = NULL;
    array_each (key, binder->planner->texture_keys) {
        bool applies = key->stage ? strcmp(key->stage, stage) == 0 : !found || !found->stage;
        if (applies && overrides(binder, key, uniform, source))
            found = key;
    }
    return found;
}

static Source use_texture(Planner *planner, TextureKey *key) {
    if (str_starts(str_from(key->texture.path), "minecraft:dynamic/light"))
        return (Source){SOURCE_LIGHTMAP, 0};
    if (key->index == UNASSIGNED) {
        key->index = (int)arrlen(planner->plan.textures);
        arrput(planner->plan.textures, key->texture);
    }
    return (Source){SOURCE_TEXTURE, key->index};
}

static bool use_image(Planner *planner, const char *name, bool as_image, Source *source) {
    array_each (key, planner->image_keys) {
        if (strcmp(as_image ? key->image.name : key->sampler, name) != 0)
            continue;
        if (key->index == UNASSIGNED) {
            key->index = (int)arrlen(planner->plan.images);
            arrput(planner->plan.images, key->image);
        }
        *source = (Source){SOURCE_IMAGE, key->index};
        return true;
    }
    return false;
}

static Source bind_sampler(const Binder *binder, const GlslUniform *uniform) {
    Source source;
    if (use_image(binder->planner, uniform->name, false, &source))
        return source;
    bool known = sampler_find(uniform->name, &source);
    find_for_program(binder, uniform->name, &source);
    TextureKey *key = binder->variant->program.plain ? NULL : find_override(binder, uniform, source);
    if (!known && !(key && strcmp(key->sampler, uniform->name) == 0))
        planner_report_unknown_uniform(binder->planner, uniform,
                                       source.kind == SOURCE_ALBEDO ? "reads gtexture" : "reads colortex0");
    return key ? use_texture(binder->planner, key) : source;
}

static bool bind_image(Planner *planner, const GlslUniform *uniform, Source *source) {
    if (use_image(planner, uniform->name, true, source))
        return true;
    *source = (Source){SOURCE_BUFFER, buffer_numbered(str_from(uniform->name), "colorimg", "shadowcolorimg")};
    if (source->index >= 0)
        return true;
    planner_report_unknown_uniform(planner, uniform, "has no texture");
    return false;
}

void planner_bind(Planner *planner, Variant *variant, BufferSet written) {
    PlanProgram *program = &variant->program;
    if (variant->status != STATUS_OK || program->bindings)
        return;
    Binder binder = {planner, variant, written};
    for (int i = 0; i < program->code.uniform_count; i++) {
        const GlslUniform *uniform = &program->code.uniforms[i];
        bool image = strstr(uniform->type, "image");
        Source source;
        if (!is_opaque_type(uniform->type) || (image && !bind_image(planner, uniform, &source)))
            continue;
        if (!image)
            source = bind_sampler(&binder, uniform);
        bool compare = str_ends(str_from(uniform->type), "Shadow");
        arrput(program->bindings, ((PlanBinding){uniform->linked_name, source.kind, source.index, compare, image}));
        if (source.kind == SOURCE_BUFFER)
            planner->plan.buffers[source.index].used = true;
    }
    for (int i = 0; i < program->draw_buffer_count; i++)
        planner->plan.buffers[program->draw_buffers[i]].used = true;
}
