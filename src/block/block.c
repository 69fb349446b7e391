// Finds blocks by name, and states by their properties.
#include "block/registry.h"

void registry_add(Blocks *blocks, BlockEntry *entry) {
    entry->block.first_state = entry->block.default_state = (BlockState)blocks->late->state_count;
    for (int i = 0; i < entry->block.state_count; i++)
        blocks->entries[blocks->late->state_count++] = entry;
}

const PropertyDomain *entry_property(const BlockEntry *entry, Str name) {
    for (int i = 0; i < entry->property_count; i++)
        if (str_is(name, entry->properties[i].name))
            return &entry->properties[i];
    return NULL;
}

int property_value_index(const PropertyDomain *property, Str value) {
    for (int i = 0; i < property->value_count; i++)
        if (str_is(value, property->values[i]))
            return i;
    return -1;
}

const StateFacts *blocks_facts(const Blocks *blocks) {
    return blocks->facts;
}

const Block *blocks_block(const Blocks *blocks, BlockState state) {
    return &blocks->entries[state]->block;
}

const Block *blocks_find(const Blocks *blocks, Str name) {
    const BlockEntry *entry = registry_find_known(blocks, name);
    if (!entry) {
        pthread_mutex_lock(&blocks->late->lock);
        entry = map_get(&blocks->late->modded, name);
        pthread_mutex_unlock(&blocks->late->lock);
    }
    return entry ? &entry->block : NULL;
}

Str name_without_namespace(Str name) {
    Str space, path;
    return str_cut(name, ':', &space, &path) ? path : name;
}

Str name_shortened(Str name) {
    str_strip_prefix(&name, "minecraft:");
    return name;
}

const BlockEntry *registry_find_known(const Blocks *blocks, Str name) {
    return map_get(&blocks->by_name, name_shortened(name));
}

static const char *value_at(const BlockEntry *entry, const PropertyDomain *property, BlockState state) {
    return property->values[property_index_at(property, state - entry->block.first_state)];
}

int blocks_properties(const Blocks *blocks, BlockState state, BlockProperty out[BLOCK_PROPERTY_LIMIT]) {
    const BlockEntry *entry = blocks->entries[state];
    for (int i = 0; i < entry->property_count; i++)
        out[i] = (BlockProperty){entry->properties[i].name, value_at(entry, &entry->properties[i], state)};
    return entry->property_count;
}

const char *blocks_property(const Blocks *blocks, BlockState state, const char *name) {
    const BlockEntry *entry = blocks->entries[state];
    const PropertyDomain *property = entry_property(entry, str_from(name));
    return property ? value_at(entry, property, state) : NULL;
}

bool blocks_property_is(const Blocks *blocks, BlockState state, const char *name, const char *value) {
    return str_is(str_from(blocks_property(blocks, state, name)), value);
}

const char *block_side_name(Face face) {
    static const char *const NAMES[FACE_COUNT] = {"down", "up", "north", "south", "west", "east"};
    return NAMES[face];
}

Face block_side_named(Str name) {
    Face face = FACE_DOWN;
    while (face < FACE_NONE && !str_is(name, block_side_name(face)))
        face++;
    return face;
}

Face blocks_facing(const Blocks *blocks, BlockState state) {
    Face facing = block_side_named(str_from(blocks_property(blocks, state, "facing")));
    return facing == FACE_NONE ? FACE_NORTH : facing;
}

bool registry_set(const Blocks *blocks, BlockState *state, Str name, Str value) {
    const BlockEntry *entry = blocks->entries[*state];
    const PropertyDomain *property = entry_property(entry, name);
    int index = property ? property_value_index(property, value) : -1;
    if (index >= 0)
        *state +=
            (BlockState)((index - property_index_at(property, *state - entry->block.first_state)) * property->stride);
    return index >= 0;
}

BlockState blocks_with(const Blocks *blocks, BlockState state, const char *name, const char *value) {
    registry_set(blocks, &state, str_from(name), str_from(value));
    return state;
}

bool blocks_has_tag(const Blocks *blocks, BlockState state, Str tag) {
    const Block *block = blocks_block(blocks, state);
    const NamePattern *patterns = map_get(&blocks->tags, name_without_namespace(tag));
    return name_matches(patterns, name_without_namespace(str_from(block->name)), block->known);
}
