#include "render/sky_order.h"

#include "base/array.h"

static BufferSet drawn_buffers(const PlanProgram *program, bool unblended_only) {
    BufferSet buffers = 0;
    for (int i = 0; i < program->draw_buffer_count; i++)
        if (program->code.traits.outputs >> i & 1 && !(unblended_only && program->blends[i].mode == BLEND_ON))
            buffers |= BUFFER_BIT(program->draw_buffers[i]);
    return buffers;
}

// Whether it could tell what has been drawn before it.
static bool minds_order(const PlanProgram *program) {
    const GlslTraits *traits = &program->code.traits;
    bool minds = traits->has_side_effects || traits->writes_depth || traits->storage_buffers;
    array_each (binding, program->bindings)
        minds |= binding->kind == SOURCE_DEPTH || binding->kind == SOURCE_IMAGE ||
                 (binding->kind == SOURCE_BUFFER && binding->index < FIRST_SHADOW_COLOR);
    return minds;
}

bool sky_can_follow_terrain(const Plan *plan) {
    BufferSet showing = 0;
    for (DrawKind kind = DRAW_SKY_BASIC; kind <= DRAW_SKY_TEXTURED; kind++) {
        if (minds_order(plan->draws[kind]) || plan->draws[kind]->code.traits.reads_fragment_position)
            return false;
        showing |= drawn_buffers(plan->draws[kind], false);
    }
    for (DrawKind kind = DRAW_TERRAIN_SOLID; kind <= DRAW_TERRAIN_CUTOUT; kind++)
        if (minds_order(plan->draws[kind]) || showing & ~drawn_buffers(plan->draws[kind], true))
            return false;
    return true;
}
