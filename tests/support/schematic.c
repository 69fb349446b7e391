#include "support/schematic.h"

#include "base/os.h"

#include <libdeflate.h>
#include <stdlib.h>

enum { TAG_END, TAG_SHORT = 2, TAG_INT, TAG_BYTES = 7, TAG_COMPOUND = 10 };

static void put_number(Text *out, uint32_t value, int bytes) {
    while (bytes-- > 0)
        text_append_char(out, (char)(value >> 8 * bytes));
}

static void put_tag(Text *out, int type, const char *name, uint32_t value) {
    put_number(out, type, 1);
    put_number(out, strlen(name), 2);
    text_append(out, str_from(name));
    put_number(out, value, type == TAG_COMPOUND ? 0 : type == TAG_SHORT ? 2 : 4);
}

// Air is 0, and any other state is one more than the index of its first fill.
static int palette_index(const Fill *fills, const Fill *fill) {
    int first = 0;
    while (strcmp(fills[first].state, fill->state) != 0)
        first++;
    return strcmp(fill->state, "air") == 0 ? 0 : first + 1;
}

static void put_blocks(Text *out, const Fill *fills, Cell size) {
    size_t count = (size_t)size.x * size.y * size.z;
    put_tag(out, TAG_BYTES, "BlockData", count);
    char *cells = memset(text_extend(out, count), 0, count);
    for (const Fill *fill = fills; fill->state; fill++)
        for (int y = fill->low.y; y <= fill->high.y; y++)
            for (int z = fill->low.z; z <= fill->high.z; z++)
                memset(cells + (y * size.z + z) * size.x + fill->low.x, palette_index(fills, fill),
                       fill->high.x - fill->low.x + 1);
}

static void put_schematic(Text *out, const Fill *fills) {
    Cell size = {1, 1, 1};
    put_tag(out, TAG_COMPOUND, "Schematic", 0);
    put_tag(out, TAG_INT, "Version", 2);
    put_tag(out, TAG_INT, "DataVersion", 3955);
    put_tag(out, TAG_COMPOUND, "Palette", 0);
    put_tag(out, TAG_INT, "minecraft:air", 0);
    for (const Fill *fill = fills; fill->state; fill++) {
        if (palette_index(fills, fill) == fill - fills + 1)
            put_tag(out, TAG_INT, fill->state, palette_index(fills, fill));
        size.x = fill->high.x < size.x ? size.x : fill->high.x + 1;
        size.y = fill->high.y < size.y ? size.y : fill->high.y + 1;
        size.z = fill->high.z < size.z ? size.z : fill->high.z + 1;
    }
    put_number(out, TAG_END, 1);
    put_tag(out, TAG_SHORT, "Width", size.x);
    put_tag(out, TAG_SHORT, "Height", size.y);
    put_tag(out, TAG_SHORT, "Length", size.z);
    put_blocks(out, fills, size);
    put_number(out, TAG_END, 1);
}

const char *scratch_schematic(Scratch *scratch, const char *name, const Fill *fills) {
    Text nbt = {0};
    put_schematic(&nbt, fills);
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
    size_t size = libdeflate_gzip_compress_bound(compressor, nbt.len);
    char *packed = arena_alloc(&scratch->arena, size, 1);
    size = libdeflate_gzip_compress(compressor, nbt.ptr, nbt.len, packed, size);
    libdeflate_free_compressor(compressor);
    text_free(&nbt);

    const char *path = scratch_path(scratch, name);
    Diags *diags = diags_create();
    assert_true(os_write_file(path, (Str){packed, size}, diags));
    diags_destroy(diags);
    return path;
}
