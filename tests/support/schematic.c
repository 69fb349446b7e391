#include "support/schematic.h"

#include "base/os.h"
#include "support/saves.h"

// Air is 0, and any other state is one more than the index of its first fill.
static int palette_index(const Fill *fills, const Fill *fill) {
    int first = 0;
    while (strcmp(fills[first].state, fill->state) != 0)
        first++;
    return strcmp(fill->state, "air") == 0 ? 0 : first + 1;
}

static const char *block_data(Arena *arena, const Fill *fills, Cell size) {
    size_t count = (size_t)size.x * size.y * size.z;
    uint8_t *cells = ARENA_ARRAY(arena, uint8_t, count);
    for (const Fill *fill = fills; fill->state; fill++)
        for (int y = fill->low.y; y <= fill->high.y; y++)
            for (int z = fill->low.z; z <= fill->high.z; z++)
                memset(cells + (y * size.z + z) * size.x + fill->low.x, palette_index(fills, fill),
                       fill->high.x - fill->low.x + 1);
    return snbt_bytes(arena, cells, count);
}

const char *scratch_schematic(Scratch *scratch, const char *name, const Fill *fills) {
    Arena arena = {0};
    Cell size = {1, 1, 1};
    const char *palette = "\"minecraft:air\":0";
    for (const Fill *fill = fills; fill->state; fill++) {
        if (palette_index(fills, fill) == fill - fills + 1)
            palette = arena_printf(&arena, "%s,\"%s\":%d", palette, fill->state, palette_index(fills, fill));
        size.x = fill->high.x < size.x ? size.x : fill->high.x + 1;
        size.y = fill->high.y < size.y ? size.y : fill->high.y + 1;
        size.z = fill->high.z < size.z ? size.z : fill->high.z + 1;
    }
    const char *text =
        arena_printf(&arena, "{Version:2,DataVersion:3955,Palette:{%s},Width:%ds,Height:%ds,Length:%ds,BlockData:%s}",
                     palette, size.x, size.y, size.z, block_data(&arena, fills, size));
    const char *path = scratch_path(scratch, name);
    Diags *diags = diags_create();
    assert_true(os_write_file(path, compressed(&arena, snbt(&arena, text), COMPRESSION_GZIP), diags));
    diags_destroy(diags);
    arena_free(&arena);
    return path;
}
