// Blocks of Minecraft 1.12 and older. The game stored an id and four bits, and worked out the rest from neighbours and
// block entities as it drew.
#pragma once

#include "block/block.h"
#include "formats/nbt.h"

#include <stdatomic.h>

// Remembers what it has looked up. Thread-safe.
typedef struct {
    Blocks *blocks;
    _Atomic uint32_t states[STATE_LIMIT]; // by id * 16 + meta: the state plus one
    _Atomic uint8_t kinds[STATE_LIMIT];   // by state: which rule completes it
} Numeric;

// Released with free().
Numeric *numeric_create(Blocks *blocks);
BlockState numeric_learn(Numeric *numeric, unsigned id, unsigned meta);

// `id` is below 4096 and `meta` below 16.
static inline BlockState numeric_state(Numeric *numeric, unsigned id, unsigned meta) {
    uint32_t known = atomic_load_explicit(&numeric->states[id << 4 | meta], memory_order_acquire);
    return known ? (BlockState)(known - 1) : numeric_learn(numeric, id, meta);
}

// Whether numeric_complete could change a state that numeric_state gave.
static inline bool numeric_is_partial(Numeric *numeric, BlockState state) {
    return atomic_load_explicit(&numeric->kinds[state], memory_order_relaxed) != 0;
}

typedef struct {
    BlockState (*at)(void *context, Cell cell); // any cell, as numeric_state gave it
    void *context;
} Surroundings;

// Joins fences, turns stair corners, pairs the halves of doors and so on, for the section at `origin`, in blocks.
void numeric_complete(Numeric *numeric, const Surroundings *surroundings, Cell origin, BlockState cells[4096]);

// The colour of a bed or banner, the plant in a pot, the kind of a head.
BlockState numeric_apply_entity(Numeric *numeric, BlockState state, const Nbt *entity);
