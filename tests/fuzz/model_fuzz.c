// libFuzzer: any bytes as a resource pack's blockstate, models and metadata.
#include "fuzz/files.h"
#include "resources/resources.h"

static const char *const FILES[] = {
    "assets/resources/assets/minecraft/blockstates/oak_fence.json",
    "assets/resources/assets/minecraft/models/block/a.json",
    "assets/resources/assets/minecraft/models/block/b.json",
    "assets/resources/assets/minecraft/atlases/blocks.json",
    "assets/resources/pack.mcmeta",
};

// The input stands in for the built-in pack, which would be slow to load each time.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Blocks *blocks;
    Scratch scratch = scratch_create();
    Diags *diags = diags_create();
    blocks = blocks ? blocks : blocks_load(VOXSHADE_SOURCE_DIR, diags);
    write_input_files(&scratch, FILES, COUNT_OF(FILES), (Str){(const char *)data, size}, diags);
    Resources *resources = resources_load(&(ResourceParams){scratch.folder, .blocks = blocks, .diags = diags});
    if (resources) {
        resources_model(resources, blocks_parse(blocks, STR("oak_fence[north=true]")));
        resources_destroy(resources);
    }
    diags_destroy(diags);
    scratch_destroy(&scratch);
    return 0;
}
