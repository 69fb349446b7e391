// libFuzzer: a region file, alone, under a name that does not place it, or in a save. The input is the start of its
// table, then bytes that serve as level.dat and as an outsized chunk, then its sectors; the padding is left out.
// One that starts as a zip does is taken as it is.
#include "formats/region.h"
#include "fuzz/chunks.h"
#include "fuzz/files.h"

enum { TABLE_END = 16, SPARE_END = 256 };

static const char *write_world(Scratch *scratch, Str input, Diags *diags) {
    static const char *const WAYS_IN[] = {"save", "save/region/r.0.0.mca", "renamed"};
    if (str_starts(input, "PK")) {
        os_write_file(scratch_path(scratch, "zip"), input, diags);
        return scratch_path(scratch, "zip");
    }
    size_t way = input.len % COUNT_OF(WAYS_IN);
    Text region = {0};
    text_append(&region, str_slice(input, 0, TABLE_END));
    if (input.len > TABLE_END)
        memset(text_extend(&region, 2 * REGION_SECTOR - TABLE_END), 0, 2 * REGION_SECTOR - TABLE_END);
    text_append(&region, str_slice(input, SPARE_END, input.len));
    os_write_file(scratch_path(scratch, WAYS_IN[way ? way : 1]), text_str(&region), diags);
    text_free(&region);
    os_write_file(scratch_path(scratch, way ? "save/region/c.0.0.mcc" : "save/level.dat"),
                  str_slice(input, TABLE_END, SPARE_END), diags);
    return scratch_path(scratch, WAYS_IN[way]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Blocks *blocks;
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    blocks = blocks ? blocks : blocks_load(VOXSHADE_SOURCE_DIR, diags);
    const char *path = write_world(&scratch, (Str){(const char *)data, size}, diags);
    ChunkSource source;
    if (formats_open(path, (Dimension)(size / 3 % DIMENSION_COUNT), blocks, diags, &source))
        load_ends_and_close(&source);
    diags_destroy(diags);
    scratch_destroy(&scratch);
    return 0;
}
