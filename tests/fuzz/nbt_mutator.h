// Changing a byte at random mostly breaks NBT's lengths, so this changes one tag and keeps the document whole.
#pragma once

#include "base/array.h"
#include "formats/nbt.h"
#include "support/test.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

// Returns the document's new size.
static inline size_t mutate_string(uint8_t *text, size_t length, uint8_t *data, size_t size, size_t capacity) {
    enum { ROOM = 128 };
    uint8_t changed[ROOM];
    if (length == 0 || length > ROOM || size + ROOM > capacity)
        return size;
    size_t new_length = LLVMFuzzerMutate(memcpy(changed, text, length), length, ROOM);
    memmove(text + new_length, text + length, data + size - text - length);
    memcpy(text, changed, new_length);
    text[-1] = (uint8_t)new_length;
    return size + new_length - length;
}

// The document starts `offset` bytes into the input.
static inline size_t mutate_nbt(uint8_t *data, size_t size, size_t capacity, uint64_t seed, size_t offset) {
    Nbt *tags = NULL;
    bool whole = !nbt_parse(str_slice((Str){(const char *)data, size}, offset, size), &tags);
    Nbt tag = whole && test_random(&seed, 4) > 0 ? tags[test_random(&seed, arrlen(tags))] : (Nbt){0};
    arrfree(tags);
    if (tag.type == NBT_STRING)
        return mutate_string((uint8_t *)tag.data, tag.count, data, size, capacity);
    Str numbers = nbt_array(&tag, tag.number_type);
    if (numbers.len == 0)
        return LLVMFuzzerMutate(data, size, capacity);
    LLVMFuzzerMutate((uint8_t *)numbers.ptr, numbers.len, numbers.len);
    return size;
}
