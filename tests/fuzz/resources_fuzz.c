// libFuzzer: any bytes as a resource pack's blockstate, models, atlas sources, metadata and animation.
#include "fuzz/files.h"
#include "support/resource_rig.h"

static const char *const FILES[] = {
    "user/assets/minecraft/blockstates/oak_fence.json",  "user/assets/minecraft/models/block/a.json",
    "user/assets/minecraft/models/block/b.json",         "user/assets/minecraft/atlases/blocks.json",
    "user/assets/minecraft/textures/block/t.png.mcmeta", "user/pack.mcmeta",
};

static void ignore_patch(void *context, int x, int y, const Atlas *pixels) {
    (void)context, (void)x, (void)y, (void)pixels;
}

// The rig's small base stands in for the built-in pack, which would be slow to load each time.
static ResourceRig create_rig(void) {
    ResourceRig rig = rig_create();
    Image sheet = rig_flat(4, 12, 0x00FF0080);
    rig_fill(&sheet, 0, 0, 2, 6, 0);
    rig_image(&rig, "user/textures/block/t.png", sheet);
    scratch_write(&rig.scratch, "user/overlay/assets/minecraft/models/block/c.json", "{\"parent\": \"block/a\"}");
    return rig;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static ResourceRig rig;
    rig = rig.blocks ? rig : create_rig();
    Scratch scratch = {.folder = rig.scratch.folder};
    write_input_files(&scratch, FILES, COUNT_OF(FILES), (Str){(const char *)data, size}, rig.diags);
    const char *pack = scratch_path(&scratch, "user");
    Resources *resources =
        resources_load(&(ResourceParams){scratch_path(&scratch, "base"), &pack, 1, rig.blocks, .diags = rig.diags});
    const StateModel *model = resources_model(resources, blocks_parse(rig.blocks, STR("oak_fence[north=true]")));
    for (int i = 0; i < model->part_count; i++)
        model_choose(&model->parts[i], (Cell){i, 1, 2});
    resources_animate(resources, MAP_COLOR, 0, (int64_t)size, ignore_patch, NULL);
    resources_destroy(resources);
    diags_clear(rig.diags);
    arena_free(&scratch.arena);
    return 0;
}
