// libFuzzer: any bytes as a schematic.
#include "formats/schematic.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Blocks *blocks;
    Diags *diags = diags_create();
    blocks = blocks ? blocks : blocks_load(VOXSHADE_SOURCE_DIR, diags);
    Document document;
    ChunkSource source;
    if (document_read_file(&document, (Str){(const char *)data, size}, 1 << 20)) {
        document_free(&document);
    } else if (schematic_open(&(OpenParams){"fuzz", DIMENSION_OVERWORLD, blocks, diags}, document, &source)) {
        Chunk *chunk = chunk_create();
        source.load(source.context, 0, 0, chunk);
        chunk_count_blocks(chunk, blocks);
        chunk_destroy(chunk);
        source.close(source.context);
    }
    diags_destroy(diags);
    return 0;
}
