#include "formats/census.h"

#include "base/array.h"
#include "formats/formats.h"

#include <stdlib.h>

// One thread's share of the count.
typedef struct {
    uint64_t by_state[STATE_LIMIT];
} Tally;

typedef struct {
    const ChunkSource *source;
    Cell *chunks;
    bool *loaded;
    atomic_size_t next;
    Tally *tallies;
} Counting;

static void count_share(void *context, size_t share) {
    Counting *counting = context;
    const ChunkSource *source = counting->source;
    for (size_t i; (i = atomic_fetch_add(&counting->next, 1)) < arrlenu(counting->chunks);) {
        Chunk *chunk = chunk_create();
        counting->loaded[i] = source->load(source->context, counting->chunks[i].x, counting->chunks[i].z, chunk);
        if (counting->loaded[i])
            chunk_tally(chunk, counting->tallies[share].by_state);
        chunk_destroy(chunk);
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const BlockKind *)a)->name, ((const BlockKind *)b)->name);
}

static int compare_counts(const void *a, const void *b) {
    const BlockKind *first = a, *second = b;
    return first->count != second->count ? (first->count < second->count ? 1 : -1) : compare_names(a, b);
}

static BlockKind *list_kinds(const Tally *tally, const Blocks *blocks, Resources *resources) {
    BlockKind *states = NULL, *kinds = NULL;
    for (int i = 0; i < STATE_LIMIT; i++) {
        BlockState state = (BlockState)i;
        if (tally->by_state[state] && !blocks_facts(blocks)[state].air)
            arrput(states, ((BlockKind){blocks_block(blocks, state)->name, tally->by_state[state],
                                        resources_model(resources, state)->stand_in}));
    }
    if (!states)
        return NULL;
    qsort(states, arrlenu(states), sizeof *states, compare_names);
    array_each (state, states) {
        if (!kinds || compare_names(state, &arrlast(kinds)) != 0)
            arrput(kinds, ((BlockKind){.name = state->name}));
        arrlast(kinds).count += state->count;
        arrlast(kinds).stand_in |= state->stand_in;
    }
    arrfree(states);
    qsort(kinds, arrlenu(kinds), sizeof *kinds, compare_counts);
    return kinds;
}

static void add_chunk(Census *census, Cell chunk) {
    for (int axis = 0; axis < 2; axis++) {
        int corner = 16 * (axis == 0 ? chunk.x : chunk.z);
        if (census->chunks == 0 || corner < census->low[axis])
            census->low[axis] = corner;
        if (census->chunks == 0 || corner + 15 > census->high[axis])
            census->high[axis] = corner + 15;
    }
    census->chunks++;
}

Census census_take(const ChunkSource *source, const Blocks *blocks, Resources *resources, Jobs *jobs) {
    size_t shares = jobs_thread_count(jobs);
    Counting counting = {source, formats_list_chunks(source), .tallies = MEM_ARRAY(Tally, shares)};
    counting.loaded = MEM_ARRAY(bool, arrlenu(counting.chunks));
    jobs_for(jobs, shares, count_share, &counting);
    Tally *sum = counting.tallies;
    for (size_t share = 1; share < shares; share++)
        for (int state = 0; state < STATE_LIMIT; state++)
            sum->by_state[state] += counting.tallies[share].by_state[state];

    Census census = {.kinds = list_kinds(sum, blocks, resources)};
    for (size_t i = 0; i < arrlenu(counting.chunks); i++)
        if (counting.loaded[i])
            add_chunk(&census, counting.chunks[i]);
    census.chunks_left_out = arrlenu(counting.chunks) - census.chunks;
    arrfree(counting.chunks);
    free(counting.loaded);
    free(counting.tallies);
    return census;
}
