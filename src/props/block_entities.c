#include "props/block_entities.h"

#include "base/array.h"
#include "props/beacon.h"

// A wall of a thousand chests is still drawn, but a world of nothing else does not stall the frame.
enum { BLOCK_ENTITY_LIMIT = 1 << 14 };

static bool is_beacon(const PropScene *scene, BlockState state) {
    return strcmp(blocks_block(scene->blocks, state)->name, "minecraft:beacon") == 0;
}

static bool has_block_entity(const void *context, BlockState state) {
    const PropScene *scene = context;
    const StateFacts *facts = &blocks_facts(scene->blocks)[state];
    // No opaque cube is one, so the rock and ore that nobody sees need no model baked.
    return !facts->invisible && !facts->opaque_cube &&
           (is_beacon(scene, state) || resources_model(scene->resources, state)->block_entity.quad_count > 0);
}

static void add_block_entity(const PropScene *scene, const FoundBlock *found) {
    const Batch *last = arrlen(scene->batches->batches) ? &arrlast(scene->batches->batches) : NULL;
    if (!last || last->kind != DRAW_BLOCK_ENTITIES || last->block != found->state)
        batches_begin(scene->batches, &(Batch){DRAW_BLOCK_ENTITIES, RENDER_STAGE_BLOCK_ENTITIES, TEXTURE_BLOCK_ATLAS,
                                               .block = found->state});
    mat4s placement = glms_translate_make(scene_corner(scene, found->cell));
    scene_add_model(scene, &resources_model(scene->resources, found->state)->block_entity, &placement,
                    scene_lit_quad(scene, found->cell), glms_vec4_one());
}

void props_add_block_entities(const PropScene *scene, NearbyBlocks *nearby) {
    const FoundBlock *blocks = nearby_blocks(nearby, scene, scene->frame->around.distance, has_block_entity);
    int count = 0;
    array_each (found, blocks)
        if (!is_beacon(scene, found->state) && scene_reaches(scene, scene_corner(scene, found->cell)) &&
            count++ < BLOCK_ENTITY_LIMIT)
            add_block_entity(scene, found);
    array_each (found, blocks)
        if (is_beacon(scene, found->state) && scene_reaches(scene, scene_corner(scene, found->cell)))
            props_add_beam(scene, found->cell);
}
