// Rewrites each source once for every way in which it is drawn with.
#include "base/array.h"
#include "pack/planner.h"

Variant *planner_variant(Planner *planner, const ProgramSource *source, Geometry geometry, float alpha_reference) {
    AlphaTest test = alpha_reference > 0 ? ALPHA_GREATER : ALPHA_ALWAYS;
    const ProgramKeys *keys = planner_source_keys(planner, source);
    if (keys->has_alpha_test && source->family == FAMILY_COUNT) {
        test = keys->alpha_test;
        alpha_reference = keys->alpha_reference;
    }
    array_each (other, planner->variants)
        if ((*other)->source == source && (*other)->program.geometry == geometry && (*other)->alpha_test == test &&
            (*other)->program.alpha_reference == alpha_reference)
            return *other;
    Variant *variant = ARENA_NEW(&planner->arena, Variant);
    variant->source = source;
    variant->alpha_test = test;
    variant->program = (PlanProgram){
        .name = source->name,
        .plain = source->library == &planner->pack->plain || planner->pack->is_plain,
        .geometry = geometry,
        .alpha_reference = alpha_reference,
        .instances = 1,
        .work_scale = {1, 1},
        .indirect_storage = UNASSIGNED,
    };
    arrput(planner->variants, variant);
    return variant;
}

static const char *host_uniform_type(void *context, const char *name) {
    return planner_uniform_type(context, name);
}

static bool is_buffer(const char *sampler) {
    return buffer_from_name(str_from(sampler)) >= 0;
}

static void rewrite_variant(void *context, size_t index) {
    Planner *planner = context;
    Variant *variant = planner->variants[planner->variants_built + index];
    GlslRewriteParams params = {
        .caps = &planner->caps,
        .common_prelude = planner->pack->common_prelude,
        .geometry_prelude = planner->pack->geometry_preludes[variant->program.geometry],
        .alpha_test = variant->alpha_test,
        .alpha_reference = variant->program.alpha_reference,
        .masks_branches = planner->masks_branches,
        .carries_uniforms = planner->masks_branches && variant->program.geometry != GEOMETRY_TERRAIN,
        .host_uniform_type = host_uniform_type,
        .context = planner,
        .is_buffer = variant->program.geometry == GEOMETRY_FULLSCREEN ? is_buffer : NULL,
    };
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++)
        params.units[stage] = variant->source->units[stage];
    variant->diags = diags_create();
    variant->status = glsl_rewrite(&params, &variant->arena, variant->diags, &variant->program.code);
}

void planner_build_variants(Planner *planner) {
    size_t count = arrlenu(planner->variants);
    jobs_for(planner->jobs, count - planner->variants_built, rewrite_variant, planner);
    for (; planner->variants_built < count; planner->variants_built++) {
        Variant *variant = planner->variants[planner->variants_built];
        diags_add_all(planner->diags, variant->source->diags);
        diags_add_all(planner->diags, variant->diags);
        diags_destroy(variant->diags);
        variant->diags = NULL;
        planner_note_status(planner, variant->status);
        if (variant->status == STATUS_OK) {
            planner_describe(planner, variant);
            planner_check_uniforms(planner, variant);
        }
    }
}
