// After an edit to a pack's composite passes, the new picture need not wait for the world to be drawn again: they can
// run over what the pack's last version drew before its own.
#include "base/array.h"
#include "render/state.h"

// Of some programs.
typedef struct {
    uint64_t hash;
    BufferSet drawn;
    bool stores; // to an image or a buffer, of which no copy is kept
} Summary;

static void add_program(Summary *summary, const PlanProgram *program) {
    summary->hash = hash_bytes(summary->hash, &program->code.hash, sizeof program->code.hash);
    summary->hash = hash_bytes(summary->hash, program->draw_buffers, program->draw_buffer_count * sizeof(int));
    summary->stores |= program->code.traits.has_side_effects;
    for (int i = 0; i < program->draw_buffer_count; i++)
        summary->drawn |= BUFFER_BIT(program->draw_buffers[i]);
}

// Of the geometry, and the passes before a family.
static Summary summarise(const Plan *plan, Family end) {
    Summary summary = {.hash = HASH_START};
    for (DrawKind kind = 0; kind < DRAW_KIND_COUNT; kind++)
        if (plan->draws[kind])
            add_program(&summary, plan->draws[kind]);
    for (Family family = 0; family < end; family++)
        array_each (pass, plan->families[family].passes)
            add_program(&summary, pass->program);
    return summary;
}

static bool differ_only_in_composites(const Plan *a, const Plan *b) {
    Summary all_a = summarise(a, FAMILY_COUNT), all_b = summarise(b, FAMILY_COUNT);
    return summarise(a, FAMILY_COMPOSITE).hash == summarise(b, FAMILY_COMPOSITE).hash && all_a.hash != all_b.hash &&
           !all_a.stores && !all_b.stores;
}

static bool is_same_extent(Extent a, Extent b) {
    return a.relative == b.relative && a.value == b.value;
}

static bool have_same_textures(const Plan *a, const Plan *b) {
    bool same = a->shadow.enabled == b->shadow.enabled && a->shadow.resolution == b->shadow.resolution;
    for (int i = 0; i < SHADOW_DEPTH_BUFFERS; i++)
        same &= a->shadow.nearest[i] == b->shadow.nearest[i] && a->shadow.mipmap[i] == b->shadow.mipmap[i];
    for (int i = 0; i < BUFFER_COUNT; i++) {
        const PlanBuffer *x = &a->buffers[i], *y = &b->buffers[i];
        same &= x->format == y->format && x->nearest == y->nearest && is_same_extent(x->width, y->width) &&
                is_same_extent(x->height, y->height);
    }
    return same;
}

static bool is_same_view(const Moment *a, const Moment *b) {
    return a->width == b->width && a->height == b->height && pose_equal(a->pose, b->pose);
}

bool renderer_can_preview(const Renderer *renderer, const Renderer *before, const RenderScene *scene) {
    const FrameObserver *observer = scene->observer;
    if (scene->moment->complete || scene->no_shortcuts || (observer && (observer->after_pass || observer->timed)) ||
        !before->targets.marked || !is_same_view(scene->moment, &before->frame.moment))
        return false;
    // What nothing read may not have been drawn.
    for (SourceKind kind = SOURCE_BUFFER; kind <= SOURCE_SHADOW_DEPTH; kind++)
        if (renderer->read[kind] & ~before->read[kind])
            return false;
    return differ_only_in_composites(renderer->plan, before->plan) && have_same_textures(renderer->plan, before->plan);
}

void preview_prepare(Renderer *renderer) {
    if (!renderer->frame.moment.complete)
        targets_mark(&renderer->targets, summarise(renderer->plan, FAMILY_COMPOSITE).drawn);
}

void preview_draw(Renderer *renderer, Renderer *before) {
    for (Family family = FAMILY_COMPOSITE; family < FAMILY_COUNT; family++)
        passes_build(renderer, family);
    if (renderer->status != STATUS_OK)
        return;
    renderer->targets = before->targets;
    renderer->targets.plan = renderer->plan;
    before->targets = (Targets){0};
    renderer_forget(before);
    targets_rewind(&renderer->targets);
    pack_objects_begin_frame(&renderer->objects);
    passes_finish_frame(renderer);
}
