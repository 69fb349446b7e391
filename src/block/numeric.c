// The numeric ids of Minecraft 1.12 and older, from the templates of numeric.txt.
#include "block/registry.h"

#include "base/array.h"

#include <ctype.h>

bool numeric_take_entry(void *context, Str head, Str body) {
    Blocks *blocks = context;
    if (str_strip_prefix(&head, "$")) {
        map_put(&blocks->numeric_macros, head, arena_copy(&blocks->arena, &body, sizeof body));
        return true;
    }
    Str number, name, id_text, meta_text;
    int64_t id, meta = 0;
    bool named = str_cut(head, ' ', &number, &name);
    if ((str_cut(number, '.', &id_text, &meta_text) && !str_to_int(meta_text, &meta)) || !str_to_int(id_text, &id) ||
        id < 0 || id >= NUMERIC_ID_COUNT || meta < 0)
        return false;
    if (named)
        map_put(&blocks->numeric_names, name, arena_copy(&blocks->arena, &id, sizeof id));
    for (; meta < NUMERIC_META_COUNT; meta++)
        blocks->numeric_templates[id][meta] = body;
    return true;
}

// `choice` is "MASK word word ...".
static void append_choice(Str choice, int meta, Text *out) {
    Str word = {0}, first;
    int64_t mask = 0;
    if (!str_next_word(&choice, &word) || !str_to_int(word, &mask) || mask <= 0)
        return;
    int index = (int)(meta & mask) >> __builtin_ctzll(mask);
    if (!str_next_word(&choice, &first)) {
        text_printf(out, "%d", index);
        return;
    }
    for (word = first; index > 0 && str_next_word(&choice, &word);)
        index--;
    text_append(out, index == 0 ? word : first);
}

static void expand(const Blocks *blocks, Str template, int meta, Text *out) {
    while (template.len > 0) {
        if (str_strip_prefix(&template, "{")) {
            Str choice;
            str_cut(template, '}', &choice, &template);
            append_choice(choice, meta, out);
        } else if (str_strip_prefix(&template, "$")) {
            size_t length = strspn(template.ptr, "abcdefghijklmnopqrstuvwxyz_");
            const Str *macro = map_get(&blocks->numeric_macros, str_slice(template, 0, length));
            if (macro)
                expand(blocks, *macro, meta, out);
            template = str_slice(template, length, template.len);
        } else {
            if (!isspace((unsigned char)template.ptr[0]))
                text_append_char(out, template.ptr[0]);
            template = str_slice(template, 1, template.len);
        }
    }
}

static bool is_listed(const Blocks *blocks, int id, int meta) {
    return id >= 0 && id < NUMERIC_ID_COUNT && meta >= 0 && meta < NUMERIC_META_COUNT &&
           blocks->numeric_templates[id][meta].len > 0;
}

BlockState blocks_from_number(Blocks *blocks, int id, int meta) {
    Text text = {0};
    if (is_listed(blocks, id, meta))
        expand(blocks, blocks->numeric_templates[id][meta], meta, &text);
    else
        text_printf(&text, "numeric:id_%d", id);
    BlockState state = blocks_parse(blocks, text_str(&text));
    text_free(&text);
    return state;
}

int blocks_number_named(const Blocks *blocks, Str name) {
    const int64_t *id = map_get(&blocks->numeric_names, name_shortened(name));
    return id ? (int)*id : -1;
}

static BlockState with_properties(const Blocks *blocks, BlockState state, Str list) {
    for (Str field, name, value; str_next_field(&list, ',', &field);)
        if (str_cut(field, '=', &name, &value))
            registry_set(blocks, &state, name, value);
    return state;
}

// Every value of each property that the text leaves open. Those differ between the first and the last such state.
static void add_states(const Blocks *blocks, Str text, BlockState **states) {
    Str name, list;
    str_cut(text, '[', &name, &list);
    str_strip_suffix(&list, "]");
    const BlockEntry *entry = registry_find_known(blocks, name);
    if (!entry)
        return;
    BlockState base = entry->block.first_state, first = with_properties(blocks, base, list);
    BlockState last = with_properties(blocks, (BlockState)(base + entry->block.state_count - 1), list);
    ptrdiff_t start = arrlen(*states);
    arrput(*states, first);
    for (const PropertyDomain *property = entry->properties; property < entry->properties + entry->property_count;
         property++) {
        int more = property_index_at(property, last - base) - property_index_at(property, first - base);
        for (ptrdiff_t i = start, left = more * (arrlen(*states) - start); left > 0; i++, left--) {
            BlockState next = (BlockState)((*states)[i] + property->stride);
            arrput(*states, next);
        }
    }
}

BlockState *blocks_states_numbered(const Blocks *blocks, int id, int meta) {
    BlockState *states = NULL;
    Text previous = {0};
    for (int each = 0; each < NUMERIC_META_COUNT; each++) {
        if ((meta >= 0 && each != meta) || !is_listed(blocks, id, each))
            continue;
        Text text = {0};
        expand(blocks, blocks->numeric_templates[id][each], each, &text);
        if (!str_equal(text_str(&text), text_str(&previous)))
            add_states(blocks, text_str(&text), &states);
        text_free(&previous);
        previous = text;
    }
    text_free(&previous);
    return states;
}
