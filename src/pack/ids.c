#include "pack/ids.h"

#include "base/array.h"
#include "base/map.h"
#include "pack/file_names.h"
#include "pack/scan.h"
#include "resources/resources.h"

#include <pthread.h>
#include <stdlib.h>

// One word of a list: "minecraft:oak_door:half=upper,lower", or "%logs".
typedef struct Entry {
    Str name;       // without "minecraft:"
    Str conditions; // "key=value:key=value"
    int32_t value;
    bool is_tag;
    struct Entry *next_named, *next_renamed; // in file order, among those that mean the same block
} Entry;

typedef struct {
    Entry *entries; // stb_ds arrays
    const Entry **tags;
    Map by_name, by_new_name;
    const Entry **by_numbered_state; // STATE_LIMIT of them, or NULL if no entry is a number
} BlockMap;

struct IdMaps {
    Arena arena;
    BlockMap ids, layers;
    Map items, entities; // to an int32_t
    uint64_t block_hash;
    pthread_mutex_t lock;
    bool renames_followed; // that needs the block table, which only a question brings
};

static Entry parse_entry(Str word, int32_t value) {
    Entry entry = {.value = value, .is_tag = str_strip_prefix(&word, "%")};
    word = name_shortened(word);
    Str second, more;
    str_cut(word, ':', &entry.name, &entry.conditions);
    str_cut(entry.conditions, ':', &second, &more);
    if (second.len > 0 && str_find(second, STR("=")) < 0 && word_length(second) > strspn(second.ptr, "0123456789")) {
        entry.name.len += 1 + second.len; // the first part was another mod's namespace
        entry.conditions = more;
    }
    return entry;
}

static void add_entries(IdMaps *ids, BlockMap *map, const Property *line, int32_t value) {
    for (Str rest = str_from(line->value), word; str_next_word(&rest, &word);)
        arrput(map->entries, parse_entry(word, value));
    ids->block_hash = hash_bytes(ids->block_hash, line->key, strlen(line->key) + 1);
    ids->block_hash = hash_bytes(ids->block_hash, line->value, strlen(line->value) + 1);
}

static void index_entries(BlockMap *map) {
    array_each (entry, map->entries)
        if (entry->is_tag)
            arrput(map->tags, entry);
    for (ptrdiff_t i = arrlen(map->entries) - 1; i >= 0; i--) {
        Entry *entry = &map->entries[i];
        if (!entry->is_tag) {
            entry->next_named = map_get(&map->by_name, entry->name);
            map_put(&map->by_name, entry->name, entry);
        }
    }
}

static bool parse_id(const Property *line, const char *prefix, int *id) {
    Str key = str_from(line->key);
    return str_strip_prefix(&key, prefix) && parse_int_between(key, INT32_MIN, INT32_MAX, id);
}

static void report_key(Diags *diags, const char *file, const Property *line, const char *expected) {
    diag_lint(diags, "key-unknown", (Place){file, line->line}, "no loader reads the key '%s': expected %s", line->key,
              expected);
}

static void read_blocks(IdMaps *ids, const Property *lines, Diags *diags) {
    static const NamedValue LAYERS[] = {{"layer.solid", LAYER_SOLID},
                                        {"layer.cutout", LAYER_CUTOUT},
                                        {"layer.cutout_mipped", LAYER_CUTOUT},
                                        {"layer.translucent", LAYER_TRANSLUCENT},
                                        {0}};
    array_each (line, lines) {
        int id;
        uint32_t layer;
        if (parse_id(line, "block.", &id))
            add_entries(ids, &ids->ids, line, id);
        else if (parse_named(str_from(line->key), LAYERS, &layer))
            add_entries(ids, &ids->layers, line, (int32_t)layer);
        else
            report_key(diags, BLOCK_PROPERTIES, line, "block.<number> or layer.<layer>");
    }
    index_entries(&ids->ids);
    index_entries(&ids->layers);
}

// Unlike with blocks, the last mention wins.
static Map read_names(Arena *arena, const Property *lines, const char *prefix, const char *file, Diags *diags) {
    Map map = {0};
    array_each (line, lines) {
        int *id = ARENA_NEW(arena, int);
        if (!parse_id(line, prefix, id))
            report_key(diags, file, line, arena_printf(arena, "%s<number>", prefix));
        else
            for (Str rest = str_from(line->value), word; str_next_word(&rest, &word);)
                map_put(&map, name_shortened(word), id);
    }
    return map;
}

IdMaps *ids_create(IdFiles files, Diags *diags) {
    IdMaps *ids = MEM_NEW(IdMaps);
    pthread_mutex_init(&ids->lock, NULL);
    ids->block_hash = HASH_START;
    read_blocks(ids, files.blocks, diags);
    ids->items = read_names(&ids->arena, files.items, "item.", ITEM_PROPERTIES, diags);
    ids->entities = read_names(&ids->arena, files.entities, "entity.", ENTITY_PROPERTIES, diags);
    return ids;
}

static void free_block_map(BlockMap *map) {
    arrfree(map->entries);
    arrfree(map->tags);
    map_free(&map->by_name);
    map_free(&map->by_new_name);
    free((void *)map->by_numbered_state);
}

void ids_destroy(IdMaps *ids) {
    if (!ids)
        return;
    free_block_map(&ids->ids);
    free_block_map(&ids->layers);
    map_free(&ids->items);
    map_free(&ids->entities);
    pthread_mutex_destroy(&ids->lock);
    arena_free(&ids->arena);
    free(ids);
}

// An entry such as "18" or "31:1,2", as blocks were named before Minecraft 1.13.
static void index_numbered(BlockMap *map, const Entry *entry, int id, const Blocks *blocks) {
    enum { ANY_META = -1, LAST_META = 15 };
    if (!map->by_numbered_state)
        map->by_numbered_state = MEM_ARRAY(const Entry *, STATE_LIMIT);
    int meta = ANY_META;
    for (Str rest = entry->conditions.len > 0 ? entry->conditions : STR("-1"), field;
         str_next_field(&rest, ',', &field) && parse_int_between(field, ANY_META, LAST_META, &meta);) {
        BlockState *states = blocks_states_numbered(blocks, id, meta);
        array_each (state, states)
            map->by_numbered_state[*state] = entry;
        arrfree(states);
    }
}

static void index_renames(BlockMap *map, const Blocks *blocks, Arena *arena) {
    for (ptrdiff_t i = arrlen(map->entries) - 1; i >= 0; i--) {
        Entry *entry = &map->entries[i];
        int id;
        if (parse_int_between(entry->name, 1, UINT8_MAX, &id))
            index_numbered(map, entry, id, blocks);
        const Block *block = entry->is_tag ? NULL : blocks_find(blocks, entry->name);
        Str new_name = block ? name_shortened(str_from(block->name)) : entry->name;
        if (!str_equal(new_name, entry->name)) {
            entry->next_renamed = map_get(&map->by_new_name, new_name);
            map_put(&map->by_new_name, str_from(str_copy(arena, new_name)), entry);
        }
    }
}

static void follow_renames(IdMaps *ids, const Blocks *blocks) {
    pthread_mutex_lock(&ids->lock);
    if (!ids->renames_followed) {
        index_renames(&ids->ids, blocks, &ids->arena);
        index_renames(&ids->layers, blocks, &ids->arena);
    }
    ids->renames_followed = true;
    pthread_mutex_unlock(&ids->lock);
}

static bool is_listed(Str values, const char *value) {
    for (Str listed; str_next_field(&values, ',', &listed);)
        if (str_is(listed, value))
            return true;
    return false;
}

// A condition on a property that the block lacks is ignored.
static bool matches(const Entry *entry, const BlockProperty *properties, int count) {
    for (Str rest = entry->conditions, condition, key, values; rest.len > 0 && str_next_field(&rest, ':', &condition);)
        for (int i = 0; i < count; i++)
            if (str_cut(condition, '=', &key, &values) && str_is(key, properties[i].name) &&
                !is_listed(values, properties[i].value))
                return false;
    return true;
}

// Names, then tags, and last the old names and numbers, which Iris would skip.
static int32_t look_up(const IdMaps *ids, const BlockMap *map, const Blocks *blocks, BlockState state) {
    Str name = name_shortened(str_from(blocks_block(blocks, state)->name));
    BlockProperty properties[BLOCK_PROPERTY_LIMIT];
    int count = blocks_properties(blocks, state, properties);
    for (const Entry *entry = map_get(&map->by_name, name); entry; entry = entry->next_named)
        if (matches(entry, properties, count))
            return entry->value;
    array_each (tag, map->tags)
        if (blocks_has_tag(blocks, state, (*tag)->name) && matches(*tag, properties, count))
            return (*tag)->value;
    follow_renames((IdMaps *)ids, blocks);
    for (const Entry *entry = map_get(&map->by_new_name, name); entry; entry = entry->next_renamed)
        if (matches(entry, properties, count))
            return entry->value;
    const Entry *numbered = map->by_numbered_state ? map->by_numbered_state[state] : NULL;
    return numbered ? numbered->value : -1;
}

int32_t ids_block(const IdMaps *ids, const Blocks *blocks, BlockState state) {
    return look_up(ids, &ids->ids, blocks, state);
}

int ids_block_layer(const IdMaps *ids, const Blocks *blocks, BlockState state) {
    return look_up(ids, &ids->layers, blocks, state);
}

uint64_t ids_block_hash(const IdMaps *ids) {
    return ids->block_hash;
}

static int32_t look_up_name(const Map *map, Str name) {
    const int *id = map_get(map, name_shortened(name));
    return id ? *id : -1;
}

int32_t ids_item(const IdMaps *ids, Str name) {
    return look_up_name(&ids->items, name);
}

int32_t ids_entity(const IdMaps *ids, Str name) {
    return look_up_name(&ids->entities, name);
}

// Iris's choices where a block had two numbers or none come first, then every block's own.
Str ids_legacy_blocks(Arena *arena) {
    static const char *const LISTED[UINT8_MAX + 1] = {
        [9] = "water",           [11] = "lava",
        [18] = "%leaves",        [31] = "short_grass seagrass sweet_berry_bush",
        [37] = "%small_flowers", [59] = "wheat carrots potatoes",
        [124] = "redstone_lamp", [175] = "tall_seagrass"};
    Text text = {0};
    for (int id = 1; id <= UINT8_MAX; id++)
        text_printf(&text, "block.%d = %d %s\n", id, id, LISTED[id] ? LISTED[id] : "");
    Str copy = str_from(str_copy(arena, text_str(&text)));
    text_free(&text);
    return copy;
}
