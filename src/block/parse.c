// Reads "name[key=value,...]" as any version of the game or any mod wrote it.
#include "block/registry.h"

#include <stdlib.h>

enum { STATE_TEXT_LIMIT = 1024 };

typedef struct {
    Str name, value;
} Setting;

// Properties and values that the game has dropped, and what became of them.
static const struct {
    const char *block; // NULL for any
    const char *name, *value;
    const char *new_block, *new_name, *new_value; // NULL where unchanged
} UPGRADES[] = {
    {NULL, "north", "true", NULL, NULL, "low"},
    {NULL, "south", "true", NULL, NULL, "low"},
    {NULL, "west", "true", NULL, NULL, "low"},
    {NULL, "east", "true", NULL, NULL, "low"},
    {"minecraft:cauldron", "level", "1", "water_cauldron", NULL, NULL},
    {"minecraft:cauldron", "level", "2", "water_cauldron", NULL, NULL},
    {"minecraft:cauldron", "level", "3", "water_cauldron", NULL, NULL},
    {"minecraft:creaking_heart", "active", "true", NULL, "creaking_heart_state", "awake"},
    {"minecraft:jigsaw", "facing", "down", NULL, "orientation", "down_south"},
    {"minecraft:jigsaw", "facing", "up", NULL, "orientation", "up_north"},
    {"minecraft:jigsaw", "facing", "south", NULL, "orientation", "south_up"},
    {"minecraft:jigsaw", "facing", "west", NULL, "orientation", "west_up"},
    {"minecraft:jigsaw", "facing", "east", NULL, "orientation", "east_up"},
};

static BlockState upgrade(const Blocks *blocks, BlockState state, Setting old) {
    for (size_t i = 0; i < COUNT_OF(UPGRADES); i++) {
        const __typeof__(*UPGRADES) *row = &UPGRADES[i];
        if (!str_is(old.name, row->name) || !str_is(old.value, row->value) ||
            (row->block && strcmp(row->block, blocks_block(blocks, state)->name) != 0))
            continue;
        if (row->new_block)
            state = blocks_find(blocks, str_from(row->new_block))->default_state;
        return blocks_with(blocks, state, row->new_name ? row->new_name : row->name,
                           row->new_value ? row->new_value : row->value);
    }
    return state;
}

static bool next_setting(Str *list, Setting *out) {
    for (Str field; str_next_field(list, ',', &field);) {
        if (str_cut(field, '=', &out->name, &out->value)) {
            *out = (Setting){str_trim(out->name), str_trim(out->value)};
            return true;
        }
    }
    return false;
}

static int compare_settings(const void *a, const void *b) {
    const Setting *first = a, *second = b;
    int order = str_compare(first->name, second->name);
    return order ? order : str_compare(first->value, second->value);
}

// Block names are ASCII. Other bytes are replaced, so that a name is always safe to print.
static char *copy_printable(Arena *arena, Str text) {
    char *copy = str_copy(arena, text);
    for (size_t i = 0; i < text.len; i++)
        if (copy[i] <= ' ' || copy[i] > '~')
            copy[i] = '_';
    return copy;
}

static BlockEntry *add_modded(Blocks *blocks, Str name, const Setting *settings, int count) {
    Arena *arena = &blocks->late->arena;
    PropertyDomain *properties = ARENA_ARRAY(arena, PropertyDomain, count);
    for (int i = 0; i < count; i++) {
        const char **value = ARENA_NEW(arena, const char *);
        *value = copy_printable(arena, settings[i].value);
        properties[i] = (PropertyDomain){copy_printable(arena, settings[i].name), value, .value_count = 1, .stride = 1};
    }
    BlockEntry *entry = ARENA_NEW(arena, BlockEntry);
    *entry = (BlockEntry){{.name = copy_printable(arena, name), .state_count = 1}, properties, count};
    registry_add(blocks, entry);
    facts_apply(blocks, entry);
    if (!map_get(&blocks->late->modded, name))
        map_put(&blocks->late->modded, str_from(entry->block.name), entry);
    return entry;
}

static BlockState parse_modded(Blocks *blocks, Str name, Str list) {
    Setting settings[BLOCK_PROPERTY_LIMIT];
    int count = 0;
    while (count < BLOCK_PROPERTY_LIMIT && next_setting(&list, &settings[count]))
        count++;
    qsort(settings, count, sizeof *settings, compare_settings);
    Text key = {0};
    text_printf(&key, "%s%.*s", str_find(name, STR(":")) < 0 ? "minecraft:" : "", STR_ARG(name));
    size_t name_length = key.len;
    text_append_char(&key, '[');
    for (int i = 0; i < count; i++)
        text_printf(&key, "%.*s=%.*s,", STR_ARG(settings[i].name), STR_ARG(settings[i].value));

    LateFacts *late = blocks->late;
    pthread_mutex_lock(&late->lock);
    const BlockEntry *entry = map_get(&late->modded, text_str(&key));
    if (!entry && late->state_count < STATE_LIMIT) {
        entry = add_modded(blocks, (Str){key.ptr, name_length}, settings, count);
        map_put(&late->modded, (Str){str_copy(&late->arena, text_str(&key)), key.len}, entry);
    }
    pthread_mutex_unlock(&late->lock);
    text_free(&key);
    // With every number taken, the rest of a world is better drawn as stone than left out.
    return (entry ? entry : registry_find_known(blocks, STR("stone")))->block.default_state;
}

BlockState blocks_parse(Blocks *blocks, Str text) {
    Str name, list, after;
    if (str_cut(str_slice(text, 0, STATE_TEXT_LIMIT), '[', &name, &list))
        str_cut(list, ']', &list, &after);
    name = str_trim(name);
    const BlockEntry *entry = registry_find_known(blocks, name);
    if (!entry)
        return name.len > 0 ? parse_modded(blocks, name, list) : STATE_AIR;
    BlockState state = entry->block.default_state;
    for (Setting setting; next_setting(&list, &setting);)
        if (!registry_set(blocks, &state, setting.name, setting.value))
            state = upgrade(blocks, state, setting);
    return state;
}
