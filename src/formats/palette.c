#include "formats/palette.h"

#include "base/bytes.h"

enum { VERSION_1_14 = 1901, INDEX_BIT_LIMIT = 16, ENTRY_TEXT_LIMIT = 1024 };

BlockState palette_parse(Blocks *blocks, Str text, int data_version) {
    BlockState state = blocks_parse(blocks, text);
    if (data_version <= 0 || data_version >= VERSION_1_14)
        return state;
    // The one name that went on to mean another block.
    const Block *block = blocks_block(blocks, state);
    if (strcmp(block->name, "minecraft:stone_slab") != 0)
        return state;
    return (BlockState)(blocks_find(blocks, STR("smooth_stone_slab"))->first_state + state - block->first_state);
}

typedef struct {
    char text[ENTRY_TEXT_LIMIT];
    size_t length;
} EntryText;

static void append(EntryText *out, Str piece, char separator) {
    if (out->length + piece.len >= ENTRY_TEXT_LIMIT)
        return;
    memcpy(out->text + out->length, piece.ptr, piece.len);
    out->length += piece.len;
    out->text[out->length++] = separator;
}

BlockState palette_entry(Blocks *blocks, const Nbt *entry, int data_version) {
    Str name = nbt_string(entry);
    const Nbt *properties = NULL;
    nbt_each (member, entry) {
        Str key = nbt_name(member);
        if (str_equal(key, STR("Name")) || str_equal(key, STR("id")) || key.len == 0)
            name = nbt_string(member);
        else if (str_equal(key, STR("Properties")) || str_equal(key, STR("properties")))
            properties = member;
    }
    if (!properties)
        return palette_parse(blocks, name, data_version);
    EntryText out;
    out.length = 0;
    append(&out, name, '[');
    nbt_each (property, properties) {
        append(&out, nbt_name(property), '=');
        append(&out, nbt_string(property), ',');
    }
    return palette_parse(blocks, (Str){out.text, out.length}, data_version);
}

int packed_bits(size_t palette_size, int least) {
    int bits = least;
    while (((size_t)1 << bits) < palette_size)
        bits++;
    return bits;
}

bool packed_open(PackedIndices *packed, Str longs, size_t count, int least_bits) {
    for (int bits = least_bits; bits <= INDEX_BIT_LIMIT; bits++) {
        size_t per_long = 64 / bits;
        bool padded = longs.len / 8 == (count + per_long - 1) / per_long;
        *packed = (PackedIndices){(const uint8_t *)longs.ptr, bits, .spanning = !padded};
        if (padded || longs.len / 8 == (count * bits + 63) / 64)
            return true;
    }
    return false;
}

static inline uint64_t long_at(const PackedIndices *packed, size_t index) {
    return big_endian(packed->longs + 8 * index, 8);
}

void packed_read(const PackedIndices *packed, size_t first, size_t count, uint16_t *out) {
    size_t bits = packed->bits, per_long = 64 / bits;
    size_t position = packed->spanning ? first * bits : first / per_long * 64 + first % per_long * bits;
    uint64_t mask = (UINT64_C(1) << bits) - 1;
    for (size_t i = 0; i < count; i++, position += bits) {
        if (!packed->spanning && position % 64 + bits > 64)
            position += 64 - position % 64;
        uint64_t value = long_at(packed, position / 64) >> position % 64;
        if (position % 64 + bits > 64)
            value |= long_at(packed, position / 64 + 1) << (64 - position % 64);
        out[i] = (uint16_t)(value & mask);
    }
}

// Moves the lowest eight indices to a byte each.
static inline uint64_t spread(uint64_t value, int bits) {
    uint64_t four = (UINT64_C(1) << 4 * bits) - 1, two = ((UINT64_C(1) << 2 * bits) - 1) * UINT64_C(0x100000001),
             one = ((UINT64_C(1) << bits) - 1) * UINT64_C(0x1000100010001);
    value = (value & four) | (value >> 4 * bits & four) << 32;
    value = (value & two) | (value >> 2 * bits & two) << 16;
    return (value & one) | (value >> bits & one) << 8;
}

// Nearly all sections take this path. Returns how many indices it read: the last long is left, as 16 bytes are written
// for each.
static inline size_t spread_longs(const PackedIndices *packed, int bits, size_t count, uint8_t *out) {
    size_t done = 0;
    for (size_t i = 0; done + 16 <= count; i++, done += 64 / bits) {
        uint64_t value = long_at(packed, i), bytes[2] = {spread(value, bits), spread(value >> 8 * bits, bits)};
        memcpy(out + done, bytes, sizeof bytes);
    }
    return done;
}

// In lanes, which the compiler turns into vector instructions.
static uint8_t highest_of(const uint8_t *values, size_t count) {
    uint8_t lanes[16] = {0}, highest = 0;
    for (const uint8_t *row = values; row < values + count; row += 16)
        for (int i = 0; i < 16; i++)
            lanes[i] = row[i] > lanes[i] ? row[i] : lanes[i];
    for (int i = 0; i < 16; i++)
        highest = lanes[i] > highest ? lanes[i] : highest;
    return highest;
}

uint8_t packed_read_bytes(const PackedIndices *packed, size_t count, uint8_t *out) {
    size_t done = 0;
    if (packed->bits == 4)
        done = spread_longs(packed, 4, count, out);
    else if (packed->bits > 4 && packed->bits < 8 && !packed->spanning)
        done = spread_longs(packed, packed->bits, count, out);
    for (uint16_t some[256]; done < count;) {
        size_t length = count - done < COUNT_OF(some) ? count - done : COUNT_OF(some);
        packed_read(packed, done, length, some);
        for (size_t i = 0; i < length; i++)
            out[done++] = (uint8_t)some[i];
    }
    return highest_of(out, count);
}
