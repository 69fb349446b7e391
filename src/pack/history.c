// Walks through one frame to see whether anything in it can read what an earlier frame left behind.
#include "pack/history.h"

#include "base/array.h"

typedef struct {
    const Plan *plan;
    BindingUse use;                    // zeroed to count them all
    BufferSet stale_front, stale_back; // uncleared, and not yet replaced in this frame
    BufferSet stale_read, written;
    uint32_t images_read, images_written;
    unsigned depth_copied; // bit per depthtex
    bool shadow_drawn;
    bool depth_read_early, stores;
} Walk;

static void flip(Walk *walk, BufferSet buffers) {
    BufferSet differing = (walk->stale_front ^ walk->stale_back) & buffers;
    walk->stale_front ^= differing;
    walk->stale_back ^= differing;
}

// An image unit may be both read and written.
static void visit_binding(Walk *walk, const PlanBinding *binding) {
    if (binding->kind == SOURCE_BUFFER) {
        walk->stale_read |= walk->stale_front & BUFFER_BIT(binding->index);
        walk->written |= binding->image ? BUFFER_BIT(binding->index) : 0;
    } else if (binding->kind == SOURCE_IMAGE && !walk->plan->images[binding->index].clear) {
        walk->images_read |= 1U << binding->index;
        walk->images_written |= (unsigned)binding->image << binding->index;
    } else if (binding->kind == SOURCE_DEPTH) {
        walk->depth_read_early |= !(walk->depth_copied & 1U << binding->index);
    } else if (binding->kind == SOURCE_SHADOW_DEPTH) {
        walk->depth_read_early |= binding->index == 1 && walk->plan->shadow.enabled && !walk->shadow_drawn;
    }
}

static void visit_program(Walk *walk, const PlanProgram *program) {
    for (ptrdiff_t i = 0; i < arrlen(program->bindings); i++)
        if (!walk->use.is_used || walk->use.is_used(walk->use.context, program, i))
            visit_binding(walk, &program->bindings[i]);
    for (int i = 0; i < program->draw_buffer_count; i++)
        walk->written |= BUFFER_BIT(program->draw_buffers[i]);
    walk->stores |= program->code.traits.has_side_effects;
}

static bool covers_its_outputs(const PlanPass *pass) {
    return !pass->program->code.traits.discards && pass->viewport_scale >= 1 && pass->viewport_offset[0] == 0 &&
           pass->viewport_offset[1] == 0;
}

static void visit_pass(Walk *walk, const PlanPass *pass) {
    const PlanProgram *program = pass->program;
    visit_program(walk, program);
    for (int i = 0; covers_its_outputs(pass) && i < program->draw_buffer_count; i++)
        if (program->blends[i].mode != BLEND_ON && (program->code.traits.outputs & 1U << i))
            walk->stale_back &= ~BUFFER_BIT(program->draw_buffers[i]);
    flip(walk, pass->flips);
}

static void visit_family(Walk *walk, Family family) {
    flip(walk, walk->plan->families[family].flips_before);
    array_each (pass, walk->plan->families[family].passes)
        visit_pass(walk, pass);
}

// Geometry covers only part of a buffer, so what it draws to stays stale.
static void visit_draws(Walk *walk, const DrawKind *kinds) {
    for (; *kinds != DRAW_KIND_COUNT; kinds++)
        if (walk->plan->draws[*kinds])
            visit_program(walk, walk->plan->draws[*kinds]);
}

#define KINDS(...) ((const DrawKind[]){__VA_ARGS__, DRAW_KIND_COUNT})

static Walk walk_frame(const Plan *plan, BindingUse use) {
    Walk walk = {plan, use, .depth_copied = 1};
    for (int i = 0; i < BUFFER_COUNT; i++)
        walk.stale_front |= plan->buffers[i].clear ? 0 : BUFFER_BIT(i);
    walk.stale_back = walk.stale_front;

    visit_family(&walk, FAMILY_BEGIN);
    visit_family(&walk, FAMILY_SHADOW);
    visit_draws(&walk, KINDS(DRAW_SHADOW_SOLID, DRAW_SHADOW_CUTOUT, DRAW_SHADOW_ENTITIES, DRAW_SHADOW_BLOCK_ENTITIES));
    walk.shadow_drawn = true;
    visit_draws(&walk, KINDS(DRAW_SHADOW_TRANSLUCENT));
    visit_family(&walk, FAMILY_SHADOWCOMP);
    visit_family(&walk, FAMILY_PREPARE);
    visit_draws(&walk, KINDS(DRAW_SKY_BASIC, DRAW_SKY_TEXTURED, DRAW_TERRAIN_SOLID, DRAW_TERRAIN_CUTOUT, DRAW_ENTITIES,
                             DRAW_GLOWING_EYES, DRAW_GLINT, DRAW_BLOCK_ENTITIES, DRAW_BEACON_BEAM, DRAW_OUTLINE));
    if (!plan->switches.separate_entity_draws)
        visit_draws(&walk, KINDS(DRAW_ENTITIES_TRANSLUCENT));
    if (plan->switches.particles != PARTICLES_AFTER)
        visit_draws(&walk, KINDS(DRAW_PARTICLES));
    walk.depth_copied |= 1U << 2;
    visit_draws(&walk, KINDS(DRAW_HAND));
    walk.depth_copied |= 1U << 1;
    visit_family(&walk, FAMILY_DEFERRED);
    visit_draws(&walk, KINDS(DRAW_TERRAIN_TRANSLUCENT, DRAW_ENTITIES_TRANSLUCENT, DRAW_PARTICLES, DRAW_CLOUDS,
                             DRAW_WEATHER, DRAW_HAND_TRANSLUCENT));
    visit_family(&walk, FAMILY_COMPOSITE);
    visit_family(&walk, FAMILY_FINAL);
    return walk;
}

static bool reads_earlier_frames(const Walk *walk) {
    return (walk->stale_read & walk->written) || (walk->images_read & walk->images_written) || walk->depth_read_early ||
           (walk->stores && walk->plan->storage);
}

bool plan_reads_earlier_frames(const Plan *plan) {
    Walk walk = walk_frame(plan, (BindingUse){0});
    return reads_earlier_frames(&walk);
}

static bool changes(const PlanPass *pass, BufferSet buffers) {
    BufferSet changed = pass->flips;
    for (int i = 0; i < pass->program->draw_buffer_count; i++)
        changed |= BUFFER_BIT(pass->program->draw_buffers[i]);
    return changed & buffers || pass->program->code.traits.has_side_effects;
}

// Where the final pass discards, the last picture shows through.
static bool final_leaves_a_trace(const Plan *plan, BufferSet lasting) {
    const PlanFamily *final = &plan->families[FAMILY_FINAL];
    bool trace = final->flips_before & lasting;
    array_each (pass, final->passes)
        trace |= pass->flips & lasting || pass->program->code.traits.has_side_effects || !covers_its_outputs(pass) ||
                 pass->program->blends[0].mode == BLEND_ON;
    return trace;
}

History plan_history(const Plan *plan, BindingUse use) {
    Walk walk = walk_frame(plan, use);
    // What no frame replaces whole builds up, and can be dumped even if no program reads it.
    BufferSet lasting = walk.stale_read | (walk.stale_front & walk.written);
    if (final_leaves_a_trace(plan, lasting))
        return (History){HISTORY_WHOLE_FRAME, 0};
    if (!reads_earlier_frames(&walk) && !(lasting & walk.written))
        return (History){HISTORY_NONE, 0};
    const PlanPass *passes = plan->families[FAMILY_COMPOSITE].passes;
    ptrdiff_t count = arrlen(passes);
    while (count > 0 && !changes(&passes[count - 1], lasting))
        count--;
    return (History){HISTORY_UP_TO_A_PASS, count};
}
