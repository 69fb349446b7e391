#include "formats/nbt.h"

#include "base/array.h"
#include "base/bytes.h"

#include <limits.h>
#include <math.h>

static const uint8_t NUMBER_SIZE[NBT_TYPE_COUNT] = {
    [NBT_BYTE] = 1, [NBT_SHORT] = 2, [NBT_INT] = 4, [NBT_LONG] = 8, [NBT_FLOAT] = 4, [NBT_DOUBLE] = 8};
static const uint8_t ARRAY_OF[NBT_TYPE_COUNT] = {[NBT_BYTES] = NBT_BYTE, [NBT_INTS] = NBT_INT, [NBT_LONGS] = NBT_LONG};

typedef struct {
    const uint8_t *at, *end;
    Nbt *tags;
    const char *fault;
} Parser;

static bool fail(Parser *parser, const char *fault) {
    parser->fault = fault;
    return false;
}

static inline bool skip(Parser *parser, uint64_t size) {
    if (size > (uint64_t)(parser->end - parser->at))
        return fail(parser, "its data ends early");
    parser->at += size;
    return true;
}

static inline bool take(Parser *parser, size_t size, uint32_t *value) {
    if (!skip(parser, size))
        return false;
    *value = (uint32_t)big_endian(parser->at - size, size);
    return true;
}

static inline bool take_type(Parser *parser, uint32_t *type) {
    return take(parser, 1, type) && (*type < NBT_TYPE_COUNT || fail(parser, "it holds a tag of no known type"));
}

static bool parse_tag(Parser *parser, uint32_t type, uint32_t name_length, int depth);

static bool parse_member(Parser *parser, uint32_t type, int depth) {
    uint32_t name_length;
    return take(parser, 2, &name_length) && skip(parser, name_length) && parse_tag(parser, type, name_length, depth);
}

static bool parse_compound(Parser *parser, Nbt *tag, int depth) {
    for (uint32_t type; take_type(parser, &type); tag->count++) {
        if (type == NBT_END)
            return true;
        if (!parse_member(parser, type, depth + 1))
            break;
    }
    return false;
}

// Moves the tag's data past its length, to `count` items of this size.
static bool take_items(Parser *parser, Nbt *tag, size_t item_size) {
    tag->name_gap = (uint8_t)(parser->at - tag->data);
    tag->data = parser->at;
    return skip(parser, (uint64_t)tag->count * item_size);
}

static bool parse_list(Parser *parser, Nbt *tag, int depth) {
    uint32_t type;
    if (!take_type(parser, &type) || !take(parser, 4, &tag->count))
        return false;
    if (type == NBT_END || tag->count > INT32_MAX)
        tag->count = 0;
    if (NUMBER_SIZE[type]) {
        tag->number_type = (uint8_t)type;
        return take_items(parser, tag, NUMBER_SIZE[type]);
    }
    for (uint32_t i = 0; i < tag->count; i++)
        if (!parse_tag(parser, type, 0, depth + 1))
            return false;
    return true;
}

static bool parse_payload(Parser *parser, Nbt *tag, int depth) {
    if (tag->type == NBT_STRING)
        return take(parser, 2, &tag->count) && take_items(parser, tag, 1);
    if (tag->type == NBT_COMPOUND)
        return parse_compound(parser, tag, depth);
    if (tag->type == NBT_LIST)
        return parse_list(parser, tag, depth);
    bool is_array = ARRAY_OF[tag->type] != NBT_END;
    tag->number_type = is_array ? ARRAY_OF[tag->type] : tag->type;
    tag->count = 1;
    return (!is_array || take(parser, 4, &tag->count)) && take_items(parser, tag, NUMBER_SIZE[tag->number_type]);
}

static bool parse_tag(Parser *parser, uint32_t type, uint32_t name_length, int depth) {
    size_t index = arrlenu(parser->tags);
    if (depth > NBT_DEPTH_LIMIT)
        return fail(parser, PAST_LIMIT("512 levels of tags"));
    if (index == NBT_TAG_LIMIT)
        return fail(parser, PAST_LIMIT("8 million tags"));
    // Built aside, because the array moves as descendants are added.
    Nbt tag = {.data = parser->at, .name_length = (uint16_t)name_length, .type = (uint8_t)type};
    (void)arraddnptr(parser->tags, 1);
    bool ok = parse_payload(parser, &tag, depth);
    tag.span = (uint32_t)(arrlenu(parser->tags) - index);
    parser->tags[index] = tag;
    return ok;
}

const char *nbt_parse(Str bytes, Nbt **tags) {
    if (bytes.len == 0 || bytes.ptr[0] != NBT_COMPOUND)
        return "it is not NBT";
    Parser parser = {(const uint8_t *)bytes.ptr + 1, (const uint8_t *)bytes.ptr + bytes.len, *tags, NULL};
    array_clear(parser.tags);
    arrsetcap(parser.tags, 1024);
    parse_member(&parser, NBT_COMPOUND, 0);
    *tags = parser.tags;
    return parser.fault;
}

Str nbt_name(const Nbt *tag) {
    return tag ? (Str){(const char *)tag->data - tag->name_gap - tag->name_length, tag->name_length} : STR("");
}

const Nbt *nbt_get(const Nbt *compound, const char *name) {
    Str wanted = str_from(name);
    nbt_each (member, compound)
        if (str_equal(nbt_name(member), wanted))
            return member;
    return NULL;
}

const Nbt *nbt_get_either(const Nbt *compound, const char *name, const char *other_name) {
    const Nbt *member = nbt_get(compound, name);
    return member ? member : nbt_get(compound, other_name);
}

Str nbt_string(const Nbt *tag) {
    return tag && tag->type == NBT_STRING ? (Str){(const char *)tag->data, tag->count} : STR("");
}

Str nbt_array(const Nbt *tag, NbtType number_type) {
    if (!tag || tag->number_type != number_type)
        return STR("");
    return (Str){(const char *)tag->data, (size_t)tag->count * NUMBER_SIZE[number_type]};
}

double nbt_number_at(const Nbt *tag, size_t index, double fallback) {
    if (!tag || tag->number_type == NBT_END || index >= tag->count)
        return fallback;
    size_t size = NUMBER_SIZE[tag->number_type];
    union {
        uint64_t bits;
        float narrow;
        double wide;
    } raw = {big_endian(tag->data + index * size, size)};
    if (tag->number_type < NBT_FLOAT)
        return (double)((int64_t)(raw.bits << (64 - 8 * size)) >> (64 - 8 * size));
    double value = tag->number_type == NBT_FLOAT ? raw.narrow : raw.wide;
    return isfinite(value) ? value : fallback;
}

int nbt_int_at(const Nbt *tag, size_t index, int fallback) {
    double value = nbt_number_at(tag, index, fallback);
    return value < -INT_MAX ? -INT_MAX : value > INT_MAX ? INT_MAX : (int)value;
}

int nbt_int(const Nbt *compound, const char *name, int fallback) {
    return nbt_int_at(nbt_get(compound, name), 0, fallback);
}

Cell nbt_cell(const Nbt *tag) {
    return (Cell){nbt_int(tag, "x", nbt_int_at(tag, 0, 0)), nbt_int(tag, "y", nbt_int_at(tag, 1, 0)),
                  nbt_int(tag, "z", nbt_int_at(tag, 2, 0))};
}
