// Puts the steps of making a plan in order, and lays out its passes.
#include "base/array.h"
#include "pack/history.h"
#include "pack/planner.h"

static bool is_shadow_kind(DrawKind kind) {
    return kind >= DRAW_SHADOW_SOLID;
}

// Adds the plain programs that stand in for missing ones, and marks those that no frame uses.
static void choose_sources(Planner *planner, ProgramSource *by_kind[DRAW_KIND_COUNT]) {
    array_each (source, planner->sources)
        (*source)->only_for_directives = (*source)->family == FAMILY_COUNT;
    for (DrawKind kind = 0; kind < DRAW_KIND_COUNT; kind++) {
        by_kind[kind] = planner_resolve(planner, draw_rule(kind)->program);
        if (by_kind[kind])
            by_kind[kind]->only_for_directives = false;
    }
    planner_resolve(planner, family_info(FAMILY_FINAL)->name);
}

// Iris calls the buffers of a shadowcomp pass colortex too.
static BufferSet for_family(Family family, BufferSet buffers) {
    BufferSet all = BUFFER_BIT(BUFFER_COUNT) - 1, colors = BUFFER_BIT(COLOR_BUFFERS) - 1;
    return family == FAMILY_SHADOWCOMP ? (buffers | buffers << FIRST_SHADOW_COLOR) & all & ~colors : buffers & colors;
}

// `written` gathers the buffers that the family has flipped so far.
static void add_pass(Planner *planner, Variant *variant, BufferSet *written) {
    Family family = variant->source->family;
    PlanPass pass = {&variant->program, .viewport_scale = 1};
    planner_bind(planner, variant, *written);
    if (variant->program.geometry == GEOMETRY_FULLSCREEN)
        pass.mipmaps = for_family(family, variant->mipmaps);
    if (variant->program.geometry == GEOMETRY_FULLSCREEN && family != FAMILY_FINAL) {
        const ProgramKeys *keys = planner_source_keys(planner, variant->source);
        for (int i = 0; i < variant->program.draw_buffer_count; i++)
            pass.flips |= BUFFER_BIT(variant->program.draw_buffers[i]) & ~for_family(family, keys->flip_off);
        *written |= pass.flips | for_family(family, keys->flip_on);
        pass.flips ^= for_family(family, keys->flip_on);
        pass.viewport_scale = keys->viewport_scale;
        memcpy(pass.viewport_offset, keys->viewport_offset, sizeof pass.viewport_offset);
    }
    arrput(planner->plan.families[family].passes, pass);
}

static void add_passes(Planner *planner, size_t first_variant) {
    BufferSet written = 0;
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        written = family == FAMILY_FINAL ? written : 0; // final belongs to the composite stage
        for (size_t i = first_variant; i < arrlenu(planner->variants); i++)
            if (planner->variants[i]->source->family == family)
                add_pass(planner, planner->variants[i], &written);
    }
}

// Builds either the programs of the shadow pass or all the others.
static void add_programs(Planner *planner, ProgramSource *const by_kind[DRAW_KIND_COUNT], bool shadow) {
    size_t first_variant = arrlenu(planner->variants);
    for (DrawKind kind = 0; kind < DRAW_KIND_COUNT; kind++) {
        const DrawRule *rule = draw_rule(kind);
        if (is_shadow_kind(kind) == shadow)
            planner->plan.draws[kind] =
                &planner_variant(planner, by_kind[kind], rule->geometry, rule->alpha_reference)->program;
    }
    size_t first_pass = arrlenu(planner->variants);
    array_each (source, planner->sources)
        if ((*source)->family != FAMILY_COUNT && (*source)->in_shadow_pass == shadow)
            planner_variant(planner, *source, (*source)->geometry, 0);
    planner_build_variants(planner);
    for (size_t i = first_variant; i < first_pass; i++)
        planner_bind(planner, planner->variants[i], 0);
    add_passes(planner, first_pass);
}

static bool reads_shadows(const Planner *planner) {
    array_each (variant, planner->variants)
        array_each (binding, (*variant)->program.bindings)
            if (binding->kind == SOURCE_SHADOW_DEPTH ||
                (binding->kind == SOURCE_BUFFER && binding->index >= FIRST_SHADOW_COLOR))
                return true;
    return false;
}

static bool has_shadow_programs(const Planner *planner) {
    array_each (source, planner->sources)
        if ((*source)->in_shadow_pass && (*source)->library == &planner->pack->own)
            return true;
    return false;
}

static bool runs_shadow_pass(const Planner *planner) {
    if (planner->shadow_choice != SHADOW_IF_READ)
        return planner->shadow_choice == SHADOW_FORCED_ON;
    return reads_shadows(planner) || (planner->plan.shadow.inspected && has_shadow_programs(planner));
}

// No pass needs to flip, or build the mipmaps of, a buffer that nothing uses.
static void finish_families(Planner *planner) {
    Plan *plan = &planner->plan;
    BufferSet used = 0;
    for (int i = 0; i < BUFFER_COUNT; i++)
        used |= plan->buffers[i].used ? BUFFER_BIT(i) : 0;
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        const char *name = arena_printf(&planner->arena, "%s_pre", family_info(family)->name);
        plan->families[family].flips_before = for_family(family, planner_program_keys(planner, name)->flip_on) & used;
        array_each (pass, plan->families[family].passes) {
            pass->flips &= used;
            pass->mipmaps &= used;
        }
    }
}

static void check_sizes(Planner *planner) {
    int limit = planner->caps.max_texture_size;
    if (planner->plan.shadow.enabled && planner->plan.shadow.resolution > limit)
        planner_fail(planner, STATUS_UNSUPPORTED, "texture-too-large", NOWHERE,
                     "shadowMapResolution is %d, and this driver's textures end at %d", planner->plan.shadow.resolution,
                     limit);
    for (int i = 0; i < COLOR_BUFFERS; i++) {
        const PlanBuffer *buffer = &planner->plan.buffers[i];
        if (buffer->used && (buffer->width.value > (float)limit || buffer->height.value > (float)limit))
            planner_fail(planner, STATUS_UNSUPPORTED, "texture-too-large", IN_FILE(SHADERS_PROPERTIES),
                         "size.buffer.colortex%d is beyond this driver's textures, which end at %d", i, limit);
    }
}

static void make_plan(Planner *planner) {
    Plan *plan = &planner->plan;
    ProgramSource *by_kind[DRAW_KIND_COUNT];
    planner_find_sources(planner, NULL);
    choose_sources(planner, by_kind);
    if (planner->status != STATUS_OK)
        return;
    planner_read_tables(planner);
    if (!planner_preprocess(planner))
        return;
    planner_read_directives(planner);
    add_programs(planner, by_kind, false);
    plan->shadow.inspected = planner->settings.inspects_shadows;
    plan->shadow.enabled = runs_shadow_pass(planner);
    if (plan->shadow.enabled)
        add_programs(planner, by_kind, true);
    finish_families(planner);
    check_sizes(planner);
    if (planner->status == STATUS_UNSUPPORTED)
        planner_suggest_remedy(planner);
    planner_free_units(planner);
    if (planner->status == STATUS_OK)
        planner_load_textures(planner);
    plan->keeps_history = plan_reads_earlier_frames(plan);
}

Status pack_plan(const Pack *pack, const PlanParams *params, Diags *diags, Plan **out) {
    Planner *planner = planner_create(pack, params, diags);
    if (planner->status == STATUS_OK)
        make_plan(planner);
    Status status = planner->status;
    *out = status == STATUS_OK ? &planner->plan : NULL;
    if (status != STATUS_OK)
        planner_destroy(planner);
    return status;
}

void plan_destroy(Plan *plan) {
    planner_destroy((Planner *)plan);
}
