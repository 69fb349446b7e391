#include "formats/region.h"

#include "base/bytes.h"
#include "base/path.h"

#include <stdlib.h>

enum { HEADER_SECTORS = 2, CHUNK_HEADER = 5, EXTERNAL = 128, REGION_LIMIT = WORLD_EDGE / 512 + 1 };

static bool take_coordinate(const char **text, int *out) {
    char *end;
    long value = strtol(*text, &end, 10);
    bool valid = end != *text && value >= -REGION_LIMIT && value <= REGION_LIMIT;
    *out = valid ? (int)value : 0;
    *text = end;
    return valid;
}

bool region_parse_name(const char *name, Region *region) {
    if (strncmp(name, "r.", 2) != 0 || !str_ends(str_from(name), ".mca"))
        return false;
    name += 2;
    return take_coordinate(&name, &region->x) && *name++ == '.' && take_coordinate(&name, &region->z);
}

bool region_read_sizes(Store *store, const Region *region, uint8_t sizes[REGION_CHUNKS]) {
    uint8_t table[REGION_SECTOR] = {0};
    size_t count = store_read_range(store, region->path, 0, table, sizeof table);
    for (int i = 0; i < REGION_CHUNKS; i++)
        sizes[i] = table[4 * i + 3] ? table[4 * i + 3] : big_endian(table + 4 * i, 4) != 0;
    return count == 0 || count == sizeof table;
}

static const char *read_external(Store *store, const Region *region, Cell chunk, Compression compression,
                                 Document *out) {
    Arena arena = {0};
    Text content = {0};
    const char *name = arena_printf(&arena, "c.%d.%d.mcc", chunk.x, chunk.z);
    const char *fault = "the .mcc file that holds it cannot be read";
    if (store_read(store, path_join(&arena, path_folder(&arena, region->path), name), CHUNK_BYTE_LIMIT, &content))
        fault = document_read(out, text_str(&content), compression, CHUNK_BYTE_LIMIT);
    text_free(&content);
    arena_free(&arena);
    return fault;
}

// Goes by the chunk's own length: some servers write more than the 255 sectors that the table can state.
static const char *read_sectors(Store *store, const Region *region, uint64_t entry, size_t limit, char **bytes,
                                size_t *length) {
    uint64_t offset = (entry >> 8) * REGION_SECTOR;
    size_t size = (entry & 255) * REGION_SECTOR;
    if (entry >> 8 < HEADER_SECTORS || size == 0)
        return "its entry in the region's table is damaged";
    *bytes = mem_resize(NULL, size);
    size_t count = store_read_range(store, region->path, offset, *bytes, size);
    *length = count < CHUNK_HEADER ? SIZE_MAX : big_endian(*bytes, 4) + 4;
    if (*length > size && *length <= limit && (entry & 255) == 255) {
        *bytes = mem_resize(*bytes, *length);
        count = store_read_range(store, region->path, offset, *bytes, *length);
    }
    if (*length > count)
        return count < size ? "the file ends before it does" : "its length is wrong";
    return *length < CHUNK_HEADER ? "its length is wrong" : NULL;
}

// Entries that point at one place share its limit, so that a small file cannot ask for the same work 1024 times.
static size_t byte_limit(const uint32_t table[REGION_CHUNKS], int index) {
    uint32_t sharers = 0, sector_bits = __builtin_bswap32(0xFFFFFF00);
    for (int i = 0; i < REGION_CHUNKS; i++)
        sharers += ((table[i] ^ table[index]) & sector_bits) == 0;
    return CHUNK_BYTE_LIMIT / sharers;
}

const char *region_read_chunk(Store *store, const Region *region, int x, int z, Document *out) {
    *out = (Document){0};
    uint32_t table[REGION_CHUNKS] = {0};
    int index = (z & 31) * REGION_SIDE + (x & 31);
    store_read_range(store, region->path, 0, table, sizeof table);
    if (table[index] == 0)
        return NULL;
    char *bytes = NULL;
    size_t length, limit = byte_limit(table, index);
    const char *fault = read_sectors(store, region, big_endian(&table[index], 4), limit, &bytes, &length);
    if (!fault && (bytes[4] & EXTERNAL))
        fault = read_external(store, region, (Cell){x, 0, z}, (uint8_t)bytes[4] - EXTERNAL, out);
    else if (!fault)
        fault = document_read(out, (Str){bytes + CHUNK_HEADER, length - CHUNK_HEADER}, bytes[4], limit);
    free(bytes);
    if (fault)
        document_free(out);
    return fault;
}
