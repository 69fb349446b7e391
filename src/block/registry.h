// The inside of Blocks, shared by the files of this module.
#pragma once

#include "base/map.h"
#include "block/block.h"
#include "block/table.h"

#include <pthread.h>

// A state's number is its block's first, plus each property's value index times that property's stride.
typedef struct {
    const char *name;
    const char **values; // the default first
    int value_count;
    int stride;
} PropertyDomain;

typedef struct {
    Block block;
    const PropertyDomain *properties;
    int property_count;
} BlockEntry;

enum { NUMERIC_ID_COUNT = 256, NUMERIC_META_COUNT = 16 };

// What is added after loading.
typedef struct {
    pthread_mutex_t lock;
    Arena arena;
    Map modded; // by name, and by name with properties
    int state_count;
    struct Collision *collisions[STATE_LIMIT];
} LateFacts;

struct Blocks {
    Arena arena;
    Map by_name; // known blocks by their names, old and new, without the namespace
    struct FactGroup *fact_groups;
    Map tags;
    NamePattern **tag_patterns;
    Map numeric_names, numeric_macros;
    Str numeric_templates[NUMERIC_ID_COUNT][NUMERIC_META_COUNT];
    LateFacts *late;
    const BlockEntry *entries[STATE_LIMIT];
    StateFacts facts[STATE_LIMIT];
};

// Numbers the block's states. They have no facts until facts_apply.
void registry_add(Blocks *blocks, BlockEntry *entry);
// NULL for a modded block. The namespace is optional.
const BlockEntry *registry_find_known(const Blocks *blocks, Str name);
// False, leaving the state as it is, if the block lacks the property or the value.
bool registry_set(const Blocks *blocks, BlockState *state, Str name, Str value);
// NULL if the block has no such property.
const PropertyDomain *entry_property(const BlockEntry *entry, Str name);
// -1 if the property has no such value.
int property_value_index(const PropertyDomain *property, Str value);

// `offset` counts from the block's first state.
static inline int property_index_at(const PropertyDomain *property, int offset) {
    return offset / property->stride % property->value_count;
}

// Takes an entry of facts.txt.
bool facts_take_entry(void *blocks, Str head, Str body);
// Fills in the facts of all the block's states.
void facts_apply(Blocks *blocks, const BlockEntry *entry);
void facts_free(Blocks *blocks);

// Takes an entry of numeric.txt.
bool numeric_take_entry(void *blocks, Str head, Str body);
