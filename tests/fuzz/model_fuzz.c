// libFuzzer: any bytes as a blockstate, two models and an animation. Much faster than resources_fuzz.c: no files.
#include "resources/state_model.h"
#include "support/resource_rig.h"

static const char *const FILES[] = {"blockstates/oak_fence.json", "models/block/a.json", "models/block/b.json"};

typedef struct {
    ResourceRig rig;
    Stack stack;
    BlockAtlas atlas;
} Bench;

static void bench_open(Bench *bench) {
    ResourceRig *rig = &bench->rig;
    *rig = rig_create();
    rig_image(rig, "user/textures/block/t.png", rig_flat(4, 4, 0x00FF0080));
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        rig_text(rig, arena_printf(&rig->scratch.arena, "user/%s", FILES[i]), "{}");
    const char *pack = scratch_path(&rig->scratch, "user");
    stack_open(&bench->stack,
               &(ResourceParams){scratch_path(&rig->scratch, "base"), &pack, 1, rig->blocks, .diags = rig->diags});
    atlas_build(&bench->atlas, &bench->stack, NULL);
}

// Files are parted by form feeds.
static json_t *next_json(Str *input, Diags *diags) {
    Str text;
    str_cut(*input, '\f', &text, input);
    return json_read(text, "fuzz", diags);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Bench bench;
    if (!bench.rig.blocks)
        bench_open(&bench);
    Str input = {(const char *)data, size};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        PackFile *file = (PackFile *)stack_find(&bench.stack, "", str_from(FILES[i]), "");
        json_decref(file->json);
        file->json = next_json(&input, bench.rig.diags);
        file->parsed = true;
    }
    StateModels models = {.atlas = &bench.atlas, .blocks = bench.rig.blocks};
    const StateModel *model = state_model_make(&models, blocks_parse(bench.rig.blocks, STR("oak_fence[north=true]")));
    for (int i = 0; i < model->part_count; i++)
        model_choose(&model->parts[i], (Cell){i, 1, 2});
    state_models_free(&models);

    json_t *metadata = next_json(&input, bench.rig.diags);
    Animation animation = animation_read(metadata, 4, 12);
    animation_phase(&animation, (int64_t)size);
    animation_free(&animation);
    json_decref(metadata);
    diags_clear(bench.rig.diags);
    return 0;
}
