// Numbers as files store them.
#pragma once

#include <stdint.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the readers swap bytes");

// Both read 1 to 8 bytes.
static inline uint64_t little_endian(const void *bytes, size_t size) {
    uint64_t value = 0;
    memcpy(&value, bytes, size);
    return value;
}

static inline uint64_t big_endian(const void *bytes, size_t size) {
    return __builtin_bswap64(little_endian(bytes, size)) >> (64 - 8 * size);
}
