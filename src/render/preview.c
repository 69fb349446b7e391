// After an edit to a pack's composite passes, the new picture need not wait for the world to be drawn again: they can
// run over what the pack's last version drew before its own.
#include "base/array.h"
#include "render/state.h"

// What a plan does before its composite passes.
typedef struct {
    uint64_t hash;
    BufferSet drawn;
} Opening;

static void add_program(Opening *opening, const PlanProgram *program) {
    opening->hash = hash_bytes(opening->hash, &program->code.hash, sizeof program->code.hash);
    for (int i = 0; i < program->draw_buffer_count; i++) {
        opening->hash = hash_bytes(opening->hash, &program->draw_buffers[i], sizeof(int));
        opening->drawn |= BUFFER_BIT(program->draw_buffers[i]);
    }
}

static Opening opening_of(const Plan *plan) {
    Opening opening = {HASH_START, 0};
    for (DrawKind kind = 0; kind < DRAW_KIND_COUNT; kind++)
        if (plan->draws[kind])
            add_program(&opening, plan->draws[kind]);
    for (Family family = 0; family < FAMILY_COMPOSITE; family++)
        array_each (pass, plan->families[family].passes)
            add_program(&opening, pass->program);
    return opening;
}

// False if one of them stores to an image or a buffer, of which no copy is kept.
static bool hash_ending(const Plan *plan, uint64_t *hash) {
    Opening ending = {HASH_START, 0};
    bool stores = plan->images || plan->storage;
    for (Family family = FAMILY_COMPOSITE; family < FAMILY_COUNT; family++) {
        array_each (pass, plan->families[family].passes) {
            add_program(&ending, pass->program);
            stores |= pass->program->code.traits.has_side_effects;
        }
    }
    *hash = ending.hash;
    return !stores;
}

static bool differ_only_in_ending(const Plan *a, const Plan *b) {
    uint64_t endings[2];
    return opening_of(a).hash == opening_of(b).hash && hash_ending(a, &endings[0]) && hash_ending(b, &endings[1]) &&
           endings[0] != endings[1] && a->shadow.enabled == b->shadow.enabled;
}

static bool is_same_view(const Moment *a, const Moment *b) {
    return a->width == b->width && a->height == b->height && a->pose.eye.x == b->pose.eye.x &&
           a->pose.eye.y == b->pose.eye.y && a->pose.eye.z == b->pose.eye.z && a->pose.yaw == b->pose.yaw &&
           a->pose.pitch == b->pose.pitch;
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
    return differ_only_in_ending(renderer->plan, before->plan);
}

void preview_prepare(Renderer *renderer) {
    if (!renderer->frame.moment.complete)
        targets_mark(&renderer->targets, opening_of(renderer->plan).drawn);
}

void preview_draw(Renderer *renderer, const Renderer *before) {
    for (Family family = FAMILY_COMPOSITE; family < FAMILY_COUNT; family++)
        passes_build(renderer, family);
    if (renderer->status != STATUS_OK)
        return;
    targets_copy_marked(&renderer->targets, &before->targets);
    pipeline_finish(renderer);
}
