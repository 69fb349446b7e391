// Loads and drops chunks. The caller only states what it wants; jobs do all the rest.
#include "world/store.h"

#include "base/array.h"
#include "world/light.h"

#include <stdlib.h>

enum {
    LOAD_MARGIN = 1, // a chunk's light and mesh depend on its neighbours
    KEEP_MARGIN = 3, // so that pacing over a border loads nothing twice
};

static Str key_of(const ChunkPlace *place) {
    return (Str){(const char *)place, sizeof *place};
}

Slot *world_slot(const World *world, int x, int z) {
    return map_get(&world->slots_by_place, key_of(&(ChunkPlace){x, z}));
}

Chunk *world_ready_chunk(const World *world, int x, int z) {
    const Slot *slot = world_slot(world, x, z);
    return slot && slot->revision ? slot->chunk : NULL;
}

static Request current_request(const World *world) {
    pthread_mutex_t *lock = (pthread_mutex_t *)&world->request_lock;
    pthread_mutex_lock(lock);
    Request request = world->request;
    pthread_mutex_unlock(lock);
    return request;
}

const Chunk *world_chunk_in_range(const World *world, int x, int z) {
    Request request = current_request(world);
    return world_in_range(x - request.centre.x, z - request.centre.z, request.radius) ? world_ready_chunk(world, x, z)
                                                                                      : NULL;
}

static bool same_request(Request a, Request b) {
    return a.centre.x == b.centre.x && a.centre.z == b.centre.z && a.radius == b.radius;
}

// Tells the loaded chunks around a slot that its chunk has come (1) or is going (-1).
static void count_around(World *world, Slot *slot, int change) {
    uint64_t revision = world->revision + 1;
    for (int i = 0; i < 9; i++) {
        Slot *other = world_slot(world, slot->place.x + i % 3 - 1, slot->place.z + i / 3 - 1);
        if (!other || !other->chunk || other == slot)
            continue;
        slot->loaded_around += change;
        other->loaded_around += change;
        other->revision = other->loaded_around == 8 ? revision : 0;
    }
    slot->revision = slot->loaded_around == 8 ? revision : 0;
    world->revision = revision;
}

static void attach(World *world, Slot *slot, Chunk *chunk) {
    slot->chunk = chunk;
    for (Face face = FACE_NORTH; face < FACE_COUNT; face++) {
        Cell next = cell_step((Cell){slot->place.x, 0, slot->place.z}, face);
        const Slot *other = world_slot(world, next.x, next.z);
        if (other && other->chunk) {
            chunk->beside[face] = other->chunk;
            other->chunk->beside[face_opposite(face)] = chunk;
        }
    }
    light_join(chunk, &world->rules);
    count_around(world, slot, 1);
}

static void detach(World *world, Slot *slot) {
    for (Face face = FACE_NORTH; face < FACE_COUNT; face++)
        if (slot->chunk->beside[face])
            slot->chunk->beside[face]->beside[face_opposite(face)] = NULL;
    count_around(world, slot, -1);
    map_put(&world->slots_by_place, key_of(&slot->place), NULL);
}

// What one job has to do outside the lock.
typedef struct {
    Request request;
    Chunk **dropped;
    Slot *slot;        // to load; NULL when the request needs nothing more
    FoundBlock *edits; // those in its chunk
    bool near_edits;   // which make stored light wrong
} Task;

static void start_serving(World *world, Task *task) {
    Request request = task->request;
    if (request.radius != world->served.radius) {
        arrfree(world->order);
        world->order = disc_by_distance(request.radius, LOAD_MARGIN);
    }
    world->served = request;
    world->next_in_order = 0;
    for (ptrdiff_t i = arrlen(world->slots) - 1; i >= 0; i--) {
        Slot *slot = world->slots[i];
        int dx = slot->place.x - request.centre.x, dz = slot->place.z - request.centre.z;
        if (!slot->chunk || disc_is_near(dx, dz, request.radius, KEEP_MARGIN))
            continue;
        detach(world, slot);
        arrput(task->dropped, slot->chunk);
        arrdelswap(world->slots, i);
        free(slot);
    }
}

static Slot *claim_next(World *world) {
    while (world->next_in_order < arrlen(world->order)) {
        ColumnOffset offset = world->order[world->next_in_order++];
        ChunkPlace place = {world->served.centre.x + offset.x, world->served.centre.z + offset.z};
        if (world_slot(world, place.x, place.z))
            continue;
        Slot *slot = MEM_NEW(Slot);
        slot->place = place;
        map_put(&world->slots_by_place, key_of(&slot->place), slot);
        arrput(world->slots, slot);
        return slot;
    }
    return NULL;
}

static void collect_edits(const World *world, Task *task) {
    array_each (edit, world->edits) {
        int dx = (edit->cell.x >> 4) - task->slot->place.x, dz = (edit->cell.z >> 4) - task->slot->place.z;
        task->near_edits |= abs(dx) <= 1 && abs(dz) <= 1;
        if (dx == 0 && dz == 0)
            arrput(task->edits, *edit);
    }
}

static Task take_task(World *world) {
    pthread_rwlock_wrlock(&world->lock);
    Task task = {.request = current_request(world)};
    if (!same_request(task.request, world->served))
        start_serving(world, &task);
    task.slot = claim_next(world);
    if (task.slot)
        collect_edits(world, &task);
    world_unlock(world);
    return task;
}

static Chunk *load_chunk(const World *world, const Task *task) {
    const ChunkSource *source = &world->params.source;
    Chunk *chunk = chunk_create();
    chunk->ignores_stored_light = world->params.relight || task->near_edits;
    if (!source->load(source->context, task->slot->place.x, task->slot->place.z, chunk)) {
        chunk_destroy(chunk); // a damaged one may be half filled
        chunk = chunk_create();
    }
    chunk_close(chunk, &world->rules);
    array_each (edit, task->edits)
        chunk_set_block(chunk, world->rules.facts, edit->cell, edit->state);
    light_chunk(chunk, &world->rules);
    return chunk;
}

// A loader may stop only if no new request has come since it looked.
static bool retire_loader(World *world, Request done) {
    pthread_mutex_lock(&world->request_lock);
    bool retires = same_request(done, world->request);
    world->loaders -= retires;
    pthread_mutex_unlock(&world->request_lock);
    return retires;
}

// Loads one chunk and goes to the back of the pool's queue, so that meshing keeps pace with loading.
static void run_loader(void *context) {
    World *world = context;
    Task task = take_task(world);
    array_each (chunk, task.dropped)
        chunk_destroy(*chunk);
    if (task.slot) {
        Chunk *chunk = load_chunk(world, &task);
        pthread_rwlock_wrlock(&world->lock);
        attach(world, task.slot, chunk);
        world_unlock(world);
    }
    arrfree(task.dropped);
    arrfree(task.edits);
    if (task.slot || !retire_loader(world, task.request))
        jobs_submit(world->params.jobs, &world->loading, run_loader, world);
}

static void make_request(World *world, Request request) {
    pthread_mutex_lock(&world->request_lock);
    int missing = same_request(request, world->request) ? 0 : jobs_thread_count(world->params.jobs) - world->loaders;
    world->request = request;
    world->loaders += missing;
    pthread_mutex_unlock(&world->request_lock);
    for (int i = 0; i < missing; i++)
        jobs_submit(world->params.jobs, &world->loading, run_loader, world);
}

void world_stream(World *world, Point eye, int radius) {
    Cell cell = cell_at(eye);
    make_request(world, (Request){{cell.x >> 4, cell.z >> 4}, radius});
}

void world_finish(World *world) {
    jobs_wait(world->params.jobs, &world->loading);
}

float world_progress(const World *world) {
    Request request = current_request(world);
    int wanted = 0, ready = 0;
    world_lock_to_read(world);
    for (int dz = -request.radius; dz <= request.radius; dz++)
        for (int dx = -request.radius; dx <= request.radius; dx++) {
            if (!world_in_range(dx, dz, request.radius))
                continue;
            wanted++;
            ready += world_ready_chunk(world, request.centre.x + dx, request.centre.z + dz) != NULL;
        }
    world_unlock(world);
    return wanted ? (float)ready / (float)wanted : 1;
}

World *world_create(const WorldParams *params) {
    static const char *const BIOMES[DIMENSION_COUNT] = {"plains", "nether_wastes", "the_end"};
    World *world = MEM_NEW(World);
    world->params = *params;
    world->rules = (ChunkRules){
        .facts = blocks_facts(params->blocks),
        .bottom_section = params->source.bottom_y >> 4,
        .open_light = params->source.dimension == DIMENSION_OVERWORLD ? LIGHT_OPEN_SKY : LIGHT_DARK,
        .biome = biome_find(str_from(BIOMES[params->source.dimension])),
    };
    world->request.radius = world->served.radius = -1;
    pthread_mutex_init(&world->request_lock, NULL);
    pthread_rwlock_init(&world->lock, NULL);
    return world;
}

void world_destroy(World *world) {
    if (!world)
        return;
    // Leaves the loaders nothing to start on.
    pthread_rwlock_wrlock(&world->lock);
    world->served = current_request(world);
    array_clear(world->order);
    world_unlock(world);
    world_finish(world);

    array_each (slot, world->slots) {
        chunk_destroy((*slot)->chunk);
        free(*slot);
    }
    if (world->params.source.close)
        world->params.source.close(world->params.source.context);
    map_free(&world->slots_by_place);
    arrfree(world->slots);
    arrfree(world->edits);
    arrfree(world->order);
    pthread_mutex_destroy(&world->request_lock);
    pthread_rwlock_destroy(&world->lock);
    free(world);
}
