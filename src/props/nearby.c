#include "props/nearby.h"

#include "base/array.h"

#include <limits.h>
#include <stdlib.h>

struct NearbyChunk {
    int x, z;
    uint64_t revision; // 0 if it was not ready
    FoundBlock *blocks;
};

static int side_of(const NearbyBlocks *nearby) {
    return 2 * nearby->radius + 1;
}

static NearbyChunk *chunk_at(const NearbyBlocks *nearby, int x, int z) {
    int side = side_of(nearby);
    return &nearby->chunks[(z % side + side) % side * side + (x % side + side) % side];
}

// Returns whether its blocks may have changed.
static bool update_chunk(NearbyChunk *chunk, const World *world, int x, int z, uint64_t revision, BlockSearch search) {
    if (chunk->x == x && chunk->z == z && chunk->revision == revision)
        return false;
    bool had_blocks = chunk->blocks != NULL;
    arrfree(chunk->blocks);
    search.low = (Cell){16 * x, INT_MIN, 16 * z};
    search.high = (Cell){16 * x + 15, INT_MAX, 16 * z + 15};
    *chunk = (NearbyChunk){x, z, revision, revision ? world_find_blocks(world, &search) : NULL};
    return had_blocks || chunk->blocks;
}

static bool update_chunks(NearbyBlocks *nearby, const World *world, BlockSearch search) {
    bool changed = false;
    for (int dz = -nearby->radius; dz <= nearby->radius; dz++)
        for (int dx = -nearby->radius; dx <= nearby->radius; dx++) {
            int x = nearby->centre_x + dx, z = nearby->centre_z + dz;
            uint64_t revision = world_in_range(dx, dz, nearby->radius) ? world_chunk_status(world, x, z).revision : 0;
            changed |= update_chunk(chunk_at(nearby, x, z), world, x, z, revision, search);
        }
    return changed;
}

typedef struct {
    uint64_t rank;
    FoundBlock found;
} RankedBlock;

// Not the state's number, which for a modded block depends on the order in which chunks were loaded.
static uint64_t rank_of(const Blocks *blocks, BlockState state) {
    BlockProperty properties[BLOCK_PROPERTY_LIMIT];
    const char *name = blocks_block(blocks, state)->name;
    uint64_t rank = hash_bytes(HASH_START, name, strlen(name));
    for (int i = blocks_properties(blocks, state, properties) - 1; i >= 0; i--)
        rank = hash_bytes(rank, properties[i].value, strlen(properties[i].value) + 1);
    return rank;
}

static int compare_ranked(const void *left, const void *right) {
    const RankedBlock *a = left, *b = right;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank)
                              : memcmp(&a->found.cell, &b->found.cell, sizeof(Cell));
}

static void gather_blocks(NearbyBlocks *nearby, const Blocks *blocks) {
    RankedBlock *ranked = NULL;
    for (int i = 0; i < side_of(nearby) * side_of(nearby); i++)
        array_each (found, nearby->chunks[i].blocks)
            arrput(ranked, ((RankedBlock){rank_of(blocks, found->state), *found}));
    if (ranked)
        qsort(ranked, arrlenu(ranked), sizeof *ranked, compare_ranked);
    array_clear(nearby->blocks);
    array_each (block, ranked)
        arrput(nearby->blocks, block->found);
    arrfree(ranked);
}

const FoundBlock *nearby_blocks(NearbyBlocks *nearby, const PropScene *scene, int radius,
                                bool (*wanted)(const void *scene, BlockState state)) {
    radius = radius < scene->frame->around.distance ? radius : scene->frame->around.distance;
    if (!nearby->chunks || radius != nearby->radius) {
        nearby_free(nearby);
        nearby->radius = radius;
        nearby->chunks = MEM_ARRAY(NearbyChunk, side_of(nearby) * side_of(nearby));
    }
    Cell eye = cell_at(scene->frame->moment.pose.eye);
    uint64_t revision = world_revision(scene->world);
    if (revision == nearby->world_revision && eye.x >> 4 == nearby->centre_x && eye.z >> 4 == nearby->centre_z)
        return nearby->blocks;
    nearby->world_revision = revision;
    nearby->centre_x = eye.x >> 4;
    nearby->centre_z = eye.z >> 4;
    if (update_chunks(nearby, scene->world, (BlockSearch){.wanted = wanted, .context = scene}))
        gather_blocks(nearby, scene->blocks);
    return nearby->blocks;
}

void nearby_free(NearbyBlocks *nearby) {
    NearbyBlocks old = *nearby;
    *nearby = (NearbyBlocks){0};
    for (int i = 0; old.chunks && i < side_of(&old) * side_of(&old); i++)
        arrfree(old.chunks[i].blocks);
    free(old.chunks);
    arrfree(old.blocks);
}
