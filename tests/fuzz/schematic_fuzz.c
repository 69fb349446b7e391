// libFuzzer: any bytes as a schematic.
#include "formats/schematic.h"
#include "fuzz/chunks.h"
#include "fuzz/nbt_mutator.h"

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    return mutate_nbt(data, size, capacity, seed, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Blocks *blocks;
    Diags *diags = diags_create();
    blocks = blocks ? blocks : blocks_load(VOXSHADE_SOURCE_DIR, diags);
    Text content = {0};
    text_append(&content, (Str){(const char *)data, size});
    ChunkSource source;
    if (schematic_open(&(OpenParams){"fuzz", DIMENSION_OVERWORLD, blocks, diags}, &content, &source))
        load_ends_and_close(&source);
    diags_destroy(diags);
    return 0;
}
