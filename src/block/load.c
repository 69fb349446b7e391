// Builds the registry from assets/blocks/.
#include "block/registry.h"

#include "base/array.h"

#include <stdlib.h>

enum { PROPERTY_VALUE_LIMIT = 64 };

static bool parse_property(Arena *arena, Str text, PropertyDomain *out) {
    Str name, list, value;
    const char *values[PROPERTY_VALUE_LIMIT];
    if (!str_cut(text, '=', &name, &list))
        return false;
    while (out->value_count < PROPERTY_VALUE_LIMIT && str_next_field(&list, '|', &value))
        values[out->value_count++] = str_copy(arena, value);
    out->name = str_copy(arena, name);
    out->values = (const char **)arena_copy(arena, (const void *)values, out->value_count * sizeof *values);
    return out->value_count > 0 && list.len == 0;
}

static bool take_states(void *context, Str names, Str body) {
    Blocks *blocks = context;
    PropertyDomain properties[BLOCK_PROPERTY_LIMIT] = {0};
    BlockEntry shared = {.block = {.state_count = 1, .known = true}};
    for (Str word; str_next_word(&body, &word); shared.property_count++) {
        PropertyDomain *property = &properties[shared.property_count];
        if (shared.property_count == BLOCK_PROPERTY_LIMIT || shared.block.state_count >= STATE_LIMIT ||
            !parse_property(&blocks->arena, word, property))
            return false;
        property->stride = shared.block.state_count;
        shared.block.state_count *= property->value_count;
    }
    shared.properties = arena_copy(&blocks->arena, properties, shared.property_count * sizeof *properties);
    for (Str name; str_next_word(&names, &name);) {
        if (blocks->late->state_count + shared.block.state_count >= STATE_LIMIT)
            return false;
        BlockEntry *entry = arena_copy(&blocks->arena, &shared, sizeof shared);
        entry->block.name = arena_printf(&blocks->arena, "minecraft:%.*s", STR_ARG(name));
        registry_add(blocks, entry);
        facts_apply(blocks, entry);
        map_put(&blocks->by_name, name, entry);
    }
    return true;
}

static bool take_rename(void *context, Str name, Str old_name) {
    Blocks *blocks = context;
    BlockEntry *entry = map_get(&blocks->by_name, name);
    if (!entry)
        return false;
    map_put(&blocks->by_name, old_name, entry);
    return true;
}

static bool take_tag(void *context, Str tag, Str body) {
    Blocks *blocks = context;
    NamePattern *patterns = NULL;
    bool ok = true;
    for (Str word; str_next_word(&body, &word);) {
        if (!str_strip_prefix(&word, "%")) {
            arrput(patterns, name_pattern(word));
            continue;
        }
        const NamePattern *included = map_get(&blocks->tags, word);
        ok = ok && included;
        array_each (pattern, included)
            arrput(patterns, *pattern);
    }
    arrput(blocks->tag_patterns, patterns);
    map_put(&blocks->tags, tag, patterns);
    return ok;
}

Blocks *blocks_load(const char *data_folder, Diags *diags) {
    static const struct {
        const char *name;
        TableEntryFn take;
    } TABLES[] = {{"facts", facts_take_entry},
                  {"states", take_states},
                  {"renames", take_rename},
                  {"tags", take_tag},
                  {"numeric", numeric_take_entry}};
    Blocks *blocks = MEM_NEW(Blocks);
    blocks->late = MEM_NEW(LateFacts);
    pthread_mutex_init(&blocks->late->lock, NULL);
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        const char *path = arena_printf(&blocks->arena, "%s/assets/blocks/%s.txt", data_folder, TABLES[i].name);
        if (!table_read(&blocks->arena, path, TABLES[i].take, blocks, diags)) {
            blocks_destroy(blocks);
            return NULL;
        }
    }
    return blocks;
}

void blocks_destroy(Blocks *blocks) {
    if (!blocks)
        return;
    facts_free(blocks);
    array_each (patterns, blocks->tag_patterns)
        arrfree(*patterns);
    arrfree(blocks->tag_patterns);
    map_free(&blocks->by_name);
    map_free(&blocks->tags);
    map_free(&blocks->numeric_names);
    map_free(&blocks->numeric_macros);
    map_free(&blocks->late->modded);
    arena_free(&blocks->late->arena);
    pthread_mutex_destroy(&blocks->late->lock);
    free(blocks->late);
    arena_free(&blocks->arena);
    free(blocks);
}
