// Java Edition's NBT. A document is checked whole, then read in place.
#pragma once

#include "base/geometry.h"
#include "base/str.h"

enum { NBT_DEPTH_LIMIT = 512, NBT_TAG_LIMIT = 1 << 23 };

// Readers return what is wrong as a phrase. This marks one about input that may be sound, but is too large.
#define PAST_LIMIT(limit) "it is past the limit of " limit

static inline bool is_past_limit(const char *fault) {
    return str_starts(str_from(fault), PAST_LIMIT(""));
}

typedef enum {
    NBT_END,
    NBT_BYTE,
    NBT_SHORT,
    NBT_INT,
    NBT_LONG,
    NBT_FLOAT,
    NBT_DOUBLE,
    NBT_BYTES,
    NBT_STRING,
    NBT_LIST,
    NBT_COMPOUND,
    NBT_INTS,
    NBT_LONGS,
    NBT_TYPE_COUNT
} NbtType;

// The tags of a document lie in one array, each followed by its descendants.
typedef struct {
    const uint8_t *data; // of a number, a string, or an array or list of numbers
    uint32_t count;      // its bytes, numbers or children
    uint32_t span;       // this tag and all its descendants
    uint16_t name_length;
    uint8_t name_gap;    // bytes between the name and the data
    uint8_t type;        // NbtType
    uint8_t number_type; // NbtType of the numbers in `data`, or NBT_END
} Nbt;

// Fills *tags, an stb_ds array that borrows the bytes and starts with the root. Returns what is wrong, or NULL.
const char *nbt_parse(Str bytes, Nbt **tags);

// All below take NULL, or a tag of another type than expected, and give an empty answer.

// Visits the members of a compound, or the elements of a list that are not plain numbers.
// NOLINTBEGIN(bugprone-macro-parentheses): child is a declarator
#define nbt_each(child, parent)                                                                                        \
    for (const Nbt *child##_parent = (parent), *child = child##_parent ? child##_parent + 1 : NULL;                    \
         child && child < child##_parent + child##_parent->span; child += child->span)
// NOLINTEND(bugprone-macro-parentheses)

Str nbt_name(const Nbt *tag);
const Nbt *nbt_get(const Nbt *compound, const char *name);
// For members that were renamed.
const Nbt *nbt_get_either(const Nbt *compound, const char *name, const char *other_name);
Str nbt_string(const Nbt *tag);
// The raw, big-endian content of an array or list of numbers of this type.
Str nbt_array(const Nbt *tag, NbtType number_type);
// An element of an array or list of numbers; a lone number is element 0. Not-a-number gives the fallback.
double nbt_number_at(const Nbt *tag, size_t index, double fallback);
// The same, clamped to an int.
int nbt_int_at(const Nbt *tag, size_t index, int fallback);
// A member of a compound.
int nbt_int(const Nbt *compound, const char *name, int fallback);
// From a compound of x, y and z, or from three numbers.
Cell nbt_cell(const Nbt *tag);
