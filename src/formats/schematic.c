#include "formats/schematic.h"

#include "base/array.h"
#include "formats/build.h"

#include <stdlib.h>

#define TOO_FEW_BLOCKS "it has fewer blocks than its size says"
#define LONG_PALETTE PAST_LIMIT("65536 entries in a palette")

enum { PALETTE_LIMIT = 1 << 16, VERSION_1_13 = 1519 };
// A structure need not list its air, so a few bytes can claim any size.
enum { STRUCTURE_CELL_LIMIT = 1 << 27 };

static BuildBox *add_box(Build *build, Cell origin, Cell size) {
    arrput(build->boxes, ((BuildBox){.origin = origin, .size = size}));
    return &arrlast(build->boxes);
}

// Sponge and MCEdit store unsigned shorts.
static Cell named_size(const Nbt *root) {
    return (Cell){nbt_int(root, "Width", 0) & 0xFFFF, nbt_int(root, "Height", 0) & 0xFFFF,
                  nbt_int(root, "Length", 0) & 0xFFFF};
}

// Leaves index 0 to air if `offset` is 1.
static const char *read_palette_list(Build *build, BuildBox *box, const Nbt *entries, int version, size_t offset) {
    if (!entries || entries->type != NBT_LIST)
        return "it has no palette";
    if (entries->count + offset > PALETTE_LIMIT)
        return LONG_PALETTE;
    BlockState *palette = ARENA_ARRAY(&build->arena, BlockState, entries->count + 1);
    box->palette = palette;
    box->palette_size = offset;
    nbt_each (entry, entries)
        palette[box->palette_size++] = palette_entry(build->blocks, entry, version);
    return NULL;
}

static const char *read_varints(BuildBox *box, Str data) {
    size_t count = build_cell_count(box->size);
    const uint8_t *at = (const uint8_t *)data.ptr, *end = at + data.len;
    if (data.len < count)
        return TOO_FEW_BLOCKS;
    if (data.len == count) { // one byte each
        box->bytes = at;
        return NULL;
    }
    box->shorts = MEM_ARRAY(uint16_t, count);
    for (size_t i = 0; i < count; i++) {
        unsigned value = 0, shift = 0;
        for (; at < end && *at >= 128 && shift < 14; shift += 7)
            value |= (*at++ & 127U) << shift;
        if (at == end)
            return TOO_FEW_BLOCKS;
        value |= (unsigned)*at++ << shift;
        if (value >= PALETTE_LIMIT)
            return LONG_PALETTE;
        box->shorts[i] = (uint16_t)value;
    }
    return NULL;
}

// A build is small enough to have one biome: that of its first cell.
static Biome sponge_biome(const Nbt *root) {
    const Nbt *biomes = nbt_get(root, "Biomes");
    int first = nbt_int_at(biomes ? nbt_get(biomes, "Data") : nbt_get(root, "BiomeData"), 0, -1);
    nbt_each (entry, biomes ? nbt_get(biomes, "Palette") : nbt_get(root, "BiomePalette"))
        if (nbt_int_at(entry, 0, 0) == first)
            return biome_find(nbt_name(entry));
    return BIOME_PLAINS;
}

static const char *read_sponge(Build *build, const Nbt *root) {
    const Nbt *container = nbt_get(root, "Palette") ? root : nbt_get(root, "Blocks");
    int version = nbt_int(root, "DataVersion", nbt_int(root, "Version", 0) == 1 ? VERSION_1_13 : 0);
    BuildBox *box = add_box(build, (Cell){0}, named_size(root));
    BlockState *palette = ARENA_ARRAY(&build->arena, BlockState, PALETTE_LIMIT);
    box->palette = palette;
    box->palette_size = PALETTE_LIMIT;
    nbt_each (entry, nbt_get(container, "Palette")) {
        int index = nbt_int_at(entry, 0, -1);
        if (index < 0 || index >= PALETTE_LIMIT)
            return LONG_PALETTE;
        palette[index] = palette_parse(build->blocks, nbt_name(entry), version);
    }
    build->biome = sponge_biome(root);
    const char *fault = build_check_size(box->size);
    return fault ? fault : read_varints(box, nbt_array(nbt_get_either(container, "BlockData", "Data"), NBT_BYTE));
}

// A negative size runs backwards from the position.
static int low_corner(int position, int size) {
    return size < 0 ? position + size + 1 : position;
}

static const char *read_litematic_region(Build *build, const Nbt *region, int version) {
    Cell position = nbt_cell(nbt_get(region, "Position")), extent = nbt_cell(nbt_get(region, "Size"));
    Cell size = {abs(extent.x), abs(extent.y), abs(extent.z)};
    const char *fault = build_check_size(size);
    if (fault)
        return fault;
    if (abs(position.x) > WORLD_EDGE || abs(position.y) > WORLD_EDGE || abs(position.z) > WORLD_EDGE)
        return "a region lies outside the world";
    Cell origin = {low_corner(position.x, extent.x), low_corner(position.y, extent.y),
                   low_corner(position.z, extent.z)};
    BuildBox *box = add_box(build, origin, size);
    fault = read_palette_list(build, box, nbt_get(region, "BlockStatePalette"), version, 0);
    Str longs = nbt_array(nbt_get(region, "BlockStates"), NBT_LONG);
    box->packed = (PackedIndices){(const uint8_t *)longs.ptr, packed_bits(box->palette_size, 2), .spanning = true};
    return fault ? fault : longs.len * 8 < build_cell_count(size) * box->packed.bits ? TOO_FEW_BLOCKS : NULL;
}

static const char *read_litematic(Build *build, const Nbt *root) {
    int version = nbt_int(root, "MinecraftDataVersion", 0);
    nbt_each (region, nbt_get(root, "Regions")) {
        if (arrlen(build->boxes) == BUILD_BOX_LIMIT)
            return PAST_LIMIT("4096 regions");
        const char *fault = read_litematic_region(build, region, version);
        if (fault)
            return fault;
    }
    return NULL;
}

static const char *read_structure(Build *build, const Nbt *root) {
    const Nbt *entries = nbt_get(root, "palette");
    nbt_each (variant, nbt_get(root, "palettes"))
        entries = entries ? entries : variant;
    BuildBox *box = add_box(build, (Cell){0}, nbt_cell(nbt_get(root, "size")));
    const char *fault = build_check_size(box->size);
    if (!fault && build_cell_count(box->size) > STRUCTURE_CELL_LIMIT)
        fault = PAST_LIMIT("134 million blocks");
    if (fault || (fault = read_palette_list(build, box, entries, nbt_int(root, "DataVersion", 0), 1)))
        return fault;
    box->shorts = MEM_ARRAY(uint16_t, build_cell_count(box->size));
    nbt_each (block, nbt_get(root, "blocks")) {
        ptrdiff_t index = build_index(box->size, nbt_cell(nbt_get(block, "pos")));
        int entry = nbt_int(block, "state", 0);
        if (index < 0 || entry < 0 || (size_t)entry + 1 >= box->palette_size)
            return "a block lies outside its size or its palette";
        box->shorts[index] = (uint16_t)(entry + 1);
    }
    return NULL;
}

static const char *read_mcedit(Build *build, const Nbt *root) {
    BuildBox *box = add_box(build, (Cell){0}, named_size(root));
    Str ids = nbt_array(nbt_get(root, "Blocks"), NBT_BYTE), metas = nbt_array(nbt_get(root, "Data"), NBT_BYTE);
    Str high_ids = nbt_array(nbt_get(root, "AddBlocks"), NBT_BYTE);
    size_t count = build_cell_count(box->size);
    const char *fault = build_check_size(box->size);
    if (fault || ids.len < count || metas.len < count)
        return fault ? fault : TOO_FEW_BLOCKS;
    Numeric *numeric = build->numeric = numeric_create(build->blocks);
    BlockState *states = box->shorts = MEM_ARRAY(BlockState, count);
    for (size_t i = 0; i < count; i++) {
        unsigned high = i / 2 < high_ids.len ? (uint8_t)high_ids.ptr[i / 2] >> (i % 2 * 4) & 15 : 0;
        states[i] = numeric_state(numeric, (uint8_t)ids.ptr[i] | high << 8, metas.ptr[i] & 15);
    }
    nbt_each (entity, nbt_get(root, "TileEntities")) {
        ptrdiff_t index = build_index(box->size, nbt_cell(entity));
        if (index >= 0)
            states[index] = numeric_apply_entity(numeric, states[index], entity);
    }
    return NULL;
}

typedef struct {
    const char *name;
    const char *tag; // tells the format, if it has this type
    NbtType type;
    const char *(*read)(Build *build, const Nbt *root); // returns what is wrong, or NULL
} Format;

static const Format *recognise(const Nbt *root) {
    static const Format FORMATS[] = {
        {"Sponge", "BlockData", NBT_BYTES, read_sponge},
        {"Sponge", "Blocks", NBT_COMPOUND, read_sponge},
        {"Litematica", "Regions", NBT_COMPOUND, read_litematic},
        {"structure", "blocks", NBT_LIST, read_structure},
        {"MCEdit", "Blocks", NBT_BYTES, read_mcedit},
    };
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        const Nbt *tag = nbt_get(root, FORMATS[i].tag);
        if (tag && tag->type == FORMATS[i].type)
            return &FORMATS[i];
    }
    return NULL;
}

bool schematic_open(const OpenParams *params, Text *content, ChunkSource *out) {
    Build *build = MEM_NEW(Build);
    build->blocks = params->blocks;
    const char *fault = document_read_file(&build->document, text_str(content), SCHEMATIC_BYTE_LIMIT);
    text_free(content);
    const Nbt *top = fault ? NULL : build->document.root, *nested = nbt_get(top, "Schematic");
    const Nbt *root = nested ? nested : top;
    const Format *format = recognise(root);
    if (format && !(fault = format->read(build, root)) && !(fault = build_finish(build, out))) {
        build->reader.format = format->name;
        out->dimension = params->dimension;
        return true;
    }
    if (fault)
        diag_error(params->diags, is_past_limit(fault) ? "schematic-too-large" : "schematic-damaged",
                   IN_FILE(params->path), "this %s file cannot be read: %s", format ? format->name : "schematic",
                   fault);
    else
        diag_error(params->diags, "world-unrecognised", IN_FILE(params->path),
                   "this is NBT, but not a Sponge, Litematica, structure or MCEdit schematic");
    build_destroy(build);
    return false;
}
