#include "formats/anvil.h"

#include "base/bytes.h"
#include "formats/palette.h"

#include <stdlib.h>

enum { VERSION_LIGHT_FLAG = 1901, SECTION_COUNT_LIMIT = 1024, BYTE_INDEX_LIMIT = 256 };

void anvil_init(AnvilDecoder *decoder, Blocks *blocks, Neighbours neighbours) {
    *decoder = (AnvilDecoder){.blocks = blocks, .numeric = numeric_create(blocks), .neighbours = neighbours};
    for (size_t number = 0; number < COUNT_OF(decoder->biome_by_number); number++)
        decoder->biome_by_number[number] = biome_from_number((int)number);
}

void anvil_free(AnvilDecoder *decoder) {
    free(decoder->numeric);
}

const Nbt *anvil_level(const Nbt *root) {
    const Nbt *level = nbt_get(root, "Level");
    return level ? level : root;
}

bool anvil_is_finished(const Nbt *root) {
    Str status = name_shortened(nbt_string(nbt_get_either(anvil_level(root), "Status", "status")));
    return status.len == 0 || str_is(status, "full") || str_is(status, "postprocessed") || str_is(status, "fullchunk");
}

static const char *set_packed_blocks(Chunk *chunk, int y, const BlockState *palette, int size, Str longs) {
    static const char *const STRAY_INDEX = "a block lies outside its section's palette";
    PackedIndices packed;
    if (!packed_open(&packed, longs, SECTION_CELLS, packed_bits(size, 4)))
        return "a section's blocks do not fit its palette";
    if (packed.bits <= 8) {
        uint8_t indices[SECTION_CELLS];
        if (packed_read_bytes(&packed, SECTION_CELLS, indices) >= size)
            return STRAY_INDEX;
        chunk_set_indexed(chunk, y, palette, size, indices);
        return NULL;
    }
    BlockState cells[SECTION_CELLS];
    packed_read(&packed, 0, SECTION_CELLS, cells);
    for (int i = 0; i < SECTION_CELLS; i++) {
        if (cells[i] >= size)
            return STRAY_INDEX;
        cells[i] = palette[cells[i]];
    }
    chunk_set_blocks(chunk, y, cells);
    return NULL;
}

static const char *decode_blocks(Blocks *blocks, const Nbt *section, int y, int version, Chunk *chunk) {
    const Nbt *container = nbt_get(section, "block_states");
    const Nbt *entries = container ? nbt_get(container, "palette") : nbt_get(section, "Palette");
    const Nbt *data = container ? nbt_get(container, "data") : nbt_get(section, "BlockStates");
    BlockState palette[2 * SECTION_CELLS]; // editors leave entries that are no longer used
    int size = 0;
    nbt_each (entry, entries) {
        if (size == COUNT_OF(palette))
            return PAST_LIMIT("8192 entries in a section's palette");
        palette[size++] = palette_entry(blocks, entry, version);
    }
    if (size == 1)
        chunk_fill_blocks(chunk, y, palette[0]);
    return size > 1 ? set_packed_blocks(chunk, y, palette, size, nbt_array(data, NBT_LONG)) : NULL;
}

// Biomes only tint, so damage here does not cost the chunk.
static void decode_named_biomes(const Nbt *section, int y, Chunk *chunk) {
    const Nbt *container = nbt_get_either(section, "noise_biomes", "biomes");
    Biome palette[BYTE_INDEX_LIMIT] = {0}, cells[SECTION_BIOMES] = {0};
    size_t size = 0;
    nbt_each (entry, nbt_get(container, "palette"))
        if (size < COUNT_OF(palette))
            palette[size++] = biome_find(nbt_string(entry));
    if (size == 0)
        return;
    PackedIndices packed;
    Str longs = nbt_array(nbt_get(container, "data"), NBT_LONG);
    if (size > 1 && packed_open(&packed, longs, SECTION_BIOMES, packed_bits(size, 1)) && packed.bits <= 8)
        packed_read_bytes(&packed, SECTION_BIOMES, cells);
    for (int i = 0; i < SECTION_BIOMES; i++)
        cells[i] = palette[cells[i]];
    chunk_set_biomes(chunk, y, cells);
}

static Biome numbered_biome(const AnvilDecoder *decoder, const Nbt *numbers, int index) {
    Str ints = nbt_array(numbers, NBT_INT);
    uint64_t number = ints.len ? big_endian(ints.ptr + 4 * index, 4) : (uint8_t)nbt_int_at(numbers, index, 0);
    return number < COUNT_OF(decoder->biome_by_number) ? decoder->biome_by_number[number] : BIOME_PLAINS;
}

// One for each column up to 1.14, then one for each 4x4x4 cell.
static void decode_numbered_biomes(const AnvilDecoder *decoder, const Nbt *numbers, Chunk *chunk) {
    if (!numbers || numbers->number_type == NBT_END || numbers->count < 256)
        return;
    bool by_column = numbers->count == 256;
    int bottom, top;
    chunk_extent(chunk, &bottom, &top);
    int first = bottom < -16 ? (bottom + 16) / 16 : 0; // the lowest section holds only light
    int count = by_column ? 1 : (int)(numbers->count / SECTION_BIOMES);
    for (int section = 0; section < count && (section == 0 || (first + section) * 16 < top); section++) {
        Biome cells[SECTION_BIOMES];
        for (int i = 0; i < SECTION_BIOMES; i++) {
            int column = ((i & 12) + 2) * 16 + (i & 3) * 4 + 2;
            cells[i] = numbered_biome(decoder, numbers, by_column ? column : section * SECTION_BIOMES + i);
        }
        chunk_set_biomes(chunk, first + section, cells);
    }
}

static Str light_of(const Nbt *section, LightChannel channel) {
    return nbt_array(nbt_get(section, channel == LIGHT_SKY ? "SkyLight" : "BlockLight"), NBT_BYTE);
}

// Before 1.14 there was no flag to say that light is missing, and editors wrote zeros.
static bool has_any_light(const Nbt *sections) {
    static const char DARK[SECTION_LIGHT_BYTES];
    nbt_each (section, sections) {
        for (LightChannel channel = 0; channel < LIGHT_CHANNELS; channel++) {
            Str nibbles = light_of(section, channel);
            if (nibbles.len == sizeof DARK && memcmp(nibbles.ptr, DARK, sizeof DARK) != 0)
                return true;
        }
    }
    return false;
}

static void decode_light(const Nbt *section, int y, Chunk *chunk) {
    for (LightChannel channel = 0; channel < LIGHT_CHANNELS; channel++) {
        Str nibbles = light_of(section, channel);
        if (nibbles.len == SECTION_LIGHT_BYTES)
            chunk_set_light(chunk, y, channel, (const uint8_t *)nibbles.ptr);
    }
}

const char *anvil_decode(const AnvilDecoder *decoder, const Nbt *root, int x, int z, Chunk *chunk) {
    const Nbt *level = anvil_level(root), *sections = nbt_get_either(level, "sections", "Sections");
    if (!sections && !nbt_get(level, "xPos"))
        return "it is not a chunk of blocks";
    if (sections && sections->count > SECTION_COUNT_LIMIT)
        return PAST_LIMIT("1024 sections");
    int version = nbt_int(root, "DataVersion", 0);
    bool lit = nbt_int(level, "isLightOn", version < VERSION_LIGHT_FLAG && has_any_light(sections)), numeric = false;
    nbt_each (section, sections) {
        int y = nbt_int(section, "Y", 0);
        const char *fault = decode_blocks(decoder->blocks, section, y, version, chunk);
        if (fault)
            return fault;
        decode_named_biomes(section, y, chunk);
        if (lit)
            decode_light(section, y, chunk);
        numeric = numeric || nbt_get(section, "Blocks");
    }
    const char *fault =
        numeric ? anvil_decode_numeric(decoder->numeric, decoder->neighbours, level, x, z, chunk) : NULL;
    decode_numbered_biomes(decoder, nbt_get(level, "Biomes"), chunk);
    return fault;
}
