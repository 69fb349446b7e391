#include "resources/resources.h"

#include "base/array.h"
#include "base/java_random.h"
#include "base/properties.h"
#include "resources/mipmap.h"
#include "resources/state_model.h"
#include "resources/tint.h"

#include <pthread.h>
#include <stdlib.h>

struct Resources {
    Stack stack;
    BlockAtlas atlas;
    Tints tints;
    bool labpbr;
    pthread_mutex_t paint_lock;
    pthread_mutex_t bake_lock;
    StateModels models;
    _Atomic(const StateModel *) model_by_state[STATE_LIMIT];
};

static bool declares_labpbr(const Stack *stack) {
    const PackFile *file = stack_find(stack, "optifine/", STR("texture"), ".properties");
    Text text = {0};
    if (file)
        stack_read(stack, file, &text);
    Arena arena = {0};
    Property *properties = properties_parse(&arena, text_str(&text));
    bool declared = str_starts(str_from(properties_get(properties, "format")), "lab-pbr");
    arrfree(properties);
    arena_free(&arena);
    text_free(&text);
    return declared;
}

Resources *resources_load(const ResourceParams *params) {
    Resources *resources = MEM_NEW(Resources);
    pthread_mutex_init(&resources->paint_lock, NULL);
    pthread_mutex_init(&resources->bake_lock, NULL);
    if (!stack_open(&resources->stack, params) || !atlas_build(&resources->atlas, &resources->stack, params->jobs)) {
        resources_destroy(resources);
        return NULL;
    }
    tints_load(&resources->tints, &resources->stack);
    resources->labpbr = declares_labpbr(&resources->stack);
    resources->models = (StateModels){.atlas = &resources->atlas, .blocks = params->blocks};
    return resources;
}

void resources_destroy(Resources *resources) {
    if (!resources)
        return;
    state_models_free(&resources->models);
    atlas_free(&resources->atlas);
    stack_close(&resources->stack);
    pthread_mutex_destroy(&resources->paint_lock);
    pthread_mutex_destroy(&resources->bake_lock);
    free(resources);
}

bool resources_use_labpbr(const Resources *resources) {
    return resources->labpbr;
}

const StateModel *resources_model(Resources *resources, BlockState state) {
    _Atomic(const StateModel *) *slot = &resources->model_by_state[state];
    if (!atomic_load(slot)) {
        pthread_mutex_lock(&resources->bake_lock);
        if (!atomic_load(slot))
            atomic_store(slot, state_model_make(&resources->models, state));
        pthread_mutex_unlock(&resources->bake_lock);
    }
    return atomic_load(slot);
}

// The game's own draw, so that a world shows the variants that its builder saw.
static uint32_t random_for_cell(Cell cell) {
    JavaRandom random = java_random(cell_seed(cell));
    java_random_next(&random); // the high half of a long, which the game drops
    return (uint32_t)llabs((int32_t)java_random_next(&random));
}

const Model *model_choose(const ModelChoice *choice, Cell cell) {
    int rest = (int)(random_for_cell(cell) % choice->total_weight), chosen = 0;
    if (choice->total_weight == choice->model_count)
        return &choice->models[rest];
    while (rest >= choice->weights[chosen])
        rest -= choice->weights[chosen++];
    return &choice->models[chosen];
}

uint32_t resources_tint(const Resources *resources, const StateFacts *facts, Biome biome) {
    return facts->tint == TINT_CONSTANT ? facts->tint_rgb : resources->tints.colors[facts->tint][biome];
}

Sprite resources_sprite(const Resources *resources, const char *id) {
    const AtlasSprite *sprite = atlas_find(&resources->atlas, str_from(id));
    return atlas_bounds(&resources->atlas, sprite ? sprite : resources->atlas.placeholder);
}

const Atlas *resources_atlas(Resources *resources, TextureMap map) {
    pthread_mutex_lock(&resources->paint_lock);
    atlas_paint(&resources->atlas, map);
    pthread_mutex_unlock(&resources->paint_lock);
    return &resources->atlas.maps[map];
}

void resources_animate(Resources *resources, TextureMap map, int64_t from, int64_t to, AtlasPatchFn patch,
                       void *context) {
    resources_atlas(resources, map);
    array_each (sprite, resources->atlas.sprites) {
        if (!sprite_changes(*sprite, map, from, to))
            continue;
        Atlas pixels = sprite_at_tick(*sprite, map, to);
        patch(context, (*sprite)->x, (*sprite)->y, &pixels);
        mipmap_free(&pixels);
    }
}

bool resources_texture(Resources *resources, const char *path, TextureMap map, Image *out) {
    const Stack *stack = &resources->stack;
    *out = (Image){0};
    const PackFile *color = stack_find(stack, "", str_from(path), "");
    for (const PackFile *file = color ? stack_map(stack, color, map) : NULL; file; file = file->below)
        if (stack_image(stack, file, out) || map != MAP_COLOR)
            break;
    return out->pixels != NULL;
}
