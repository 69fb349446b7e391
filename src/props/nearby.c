#include "props/nearby.h"

#include "base/array.h"

static int compare_found(const void *left, const void *right) {
    const FoundBlock *a = left, *b = right;
    return a->state != b->state ? a->state - b->state : memcmp(&a->cell, &b->cell, sizeof a->cell);
}

const FoundBlock *nearby_blocks(NearbyBlocks *nearby, const PropScene *scene, BlockSearch search) {
    Cell eye = cell_at(scene->frame->moment.pose.eye);
    search.centre = (Cell){(eye.x & ~15) + 8, (eye.y & ~15) + 8, (eye.z & ~15) + 8};
    search.reach += 8;
    search.reach_height += 8;
    search.context = scene;
    const int64_t facts[] = {search.centre.x, search.centre.y, search.centre.z, search.reach,
                             (int64_t)world_revision(scene->world)};
    uint64_t key = hash_bytes(HASH_START, facts, sizeof facts);
    if (key != nearby->key) {
        arrfree(nearby->blocks);
        *nearby = (NearbyBlocks){world_find_blocks(scene->world, &search), key};
        if (nearby->blocks)
            qsort(nearby->blocks, arrlenu(nearby->blocks), sizeof *nearby->blocks, compare_found);
    }
    return nearby->blocks;
}

void nearby_free(NearbyBlocks *nearby) {
    arrfree(nearby->blocks);
}
