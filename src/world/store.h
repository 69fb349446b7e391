// The inside of a world, for this module alone.
#pragma once

#include "base/map.h"
#include "world/column.h"
#include "world/world.h"

#include <pthread.h>

typedef struct {
    int x, z;
} ChunkPlace;

// A chunk that is loaded, or that a job is loading.
typedef struct {
    ChunkPlace place;
    Chunk *chunk;      // NULL while loading
    int loaded_around; // of its eight neighbours
    uint64_t revision; // 0 unless all eight are
} Slot;

// The disc that is to be ready. The radius is negative before the first request.
typedef struct {
    ChunkPlace centre;
    int radius;
} Request;

struct World {
    WorldParams params;
    ChunkRules rules;
    JobGroup loading;
    _Atomic uint64_t revision;
    _Atomic uint64_t edit_count;

    // The request has a lock of its own, so that streaming never waits for a job that is joining light.
    pthread_mutex_t request_lock;
    Request request;
    int loaders;

    pthread_rwlock_t lock; // guards all below, and the loaded chunks
    Map slots_by_place;
    Slot **slots;
    FoundBlock *edits;
    Request served;      // the request that the loaders are working through
    ColumnOffset *order; // the chunks that it needs, nearest first
    int next_in_order;
};

// Locks are no part of a world's value, so these take a const one.
static inline void world_lock_to_read(const World *world) {
    pthread_rwlock_rdlock((pthread_rwlock_t *)&world->lock);
}

static inline void world_unlock(const World *world) {
    pthread_rwlock_unlock((pthread_rwlock_t *)&world->lock);
}

// These need the lock. They return NULL if there is no such slot or chunk.
Slot *world_slot(const World *world, int x, int z);
Chunk *world_ready_chunk(const World *world, int x, int z);
// Ready and in range. Whether one out of range is still loaded depends on where the eye has been.
const Chunk *world_chunk_in_range(const World *world, int x, int z);
