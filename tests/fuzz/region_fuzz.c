// libFuzzer: any bytes as a region file.
#include "formats/formats.h"
#include "fuzz/files.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Blocks *blocks;
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    blocks = blocks ? blocks : blocks_load(VOXSHADE_SOURCE_DIR, diags);
    write_input_files(&scratch, (const char *[]){"r.0.0.mca"}, 1, (Str){(const char *)data, size}, diags);
    ChunkSource source;
    if (formats_open(scratch_path(&scratch, "r.0.0.mca"), DIMENSION_OVERWORLD, blocks, diags, &source)) {
        Chunk *chunk = chunk_create();
        source.load(source.context, 0, 0, chunk);
        chunk_destroy(chunk);
        source.close(source.context);
    }
    diags_destroy(diags);
    scratch_destroy(&scratch);
    return 0;
}
