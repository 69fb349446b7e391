#include "resources/state_model.h"

#include "base/array.h"
#include "resources/bake.h"
#include "resources/shapes.h"
#include "resources/stand_in.h"

#include <math.h>

enum {
    STATE_MODEL_LIMIT = 1024,
    STATE_QUAD_LIMIT = 1 << 16,
    TOTAL_QUAD_LIMIT = 1 << 22, // past this, only the built-in models are baked
    BYTES_PER_QUAD = 2048,      // searching so much of a parsed blockstate counts as one
    WEIGHT_LIMIT = 1 << 20,
};

// One try at a state's look.
typedef struct {
    StateModels *models;
    int ceiling; // the highest pack to look in
    Placement placement;
    ModelChoice *parts;
    Model block_entity;
    int model_count, quad_count;
    bool lacks_files;
} Assembly;

// A model, and what it counts against the limits: its quads or, since some give none, its elements if they are more.
typedef struct {
    Model model;
    int size;
    ModelStatus status;
} Baked;

static Model keep_quads(StateModels *models, Quad *quads) {
    Model model = {quads ? arena_copy(&models->arena, quads, arrlenu(quads) * sizeof *quads) : NULL,
                   (int)arrlen(quads)};
    arrfree(quads);
    return model;
}

static Baked bake(Assembly *assembly, const char *id, const json_t *textures, const Placement *placement) {
    const BlockAtlas *atlas = assembly->models->atlas;
    ModelSource source;
    ModelStatus status = model_open(atlas->stack, id, assembly->ceiling, textures, &source);
    if (status != MODEL_WHOLE)
        return (Baked){.status = status};
    Quad *quads = NULL;
    bool whole = bake_model(atlas, &source, placement, &quads);
    size_t elements = whole ? json_array_size(model_member(&source, "elements")) : 0;
    int size = (int)(elements > arrlenu(quads) ? elements : arrlenu(quads));
    assembly->models->work += size;
    if (!whole)
        arrfree(quads);
    return (Baked){keep_quads(assembly->models, quads), size, whole ? MODEL_WHOLE : MODEL_INCOMPLETE};
}

static Baked bake_reference(Assembly *assembly, const json_t *reference) {
    Placement placement = assembly->placement;
    placement.uvlock = json_bool_or(reference, "uvlock", false);
    for (int axis = 0; axis < 3; axis++)
        placement.degrees[axis] = (float)fmod(json_number_or(reference, (char[]){(char)('x' + axis), 0}, 0), 360);
    const uintptr_t key[] = {(uintptr_t)reference, assembly->ceiling, placement.layers, (uintptr_t)placement.skin,
                             (uintptr_t)placement.fallback};
    StateModels *models = assembly->models;
    const Baked *known = map_get(&models->baked, (Str){(const char *)key, sizeof key});
    if (known)
        return *known;
    Baked baked = bake(assembly, json_string_or(reference, "model", ""), NULL, &placement);
    map_put(&models->baked, (Str){arena_copy(&models->arena, key, sizeof key), sizeof key},
            arena_copy(&models->arena, &baked, sizeof baked));
    return baked;
}

static bool is_too_large(const Assembly *assembly) {
    return assembly->model_count > STATE_MODEL_LIMIT || assembly->quad_count > STATE_QUAD_LIMIT ||
           (assembly->ceiling > 0 && assembly->models->work > TOTAL_QUAD_LIMIT);
}

static bool add_part(Assembly *assembly, const json_t *part) {
    int count = json_is_array(part) ? (int)json_array_size(part) : 1;
    assembly->model_count += count;
    if (count == 0 || is_too_large(assembly))
        return false;
    Model *models = ARENA_ARRAY(&assembly->models->arena, Model, count);
    int *weights = ARENA_ARRAY(&assembly->models->arena, int, count), quads = 0, total = 0;
    for (int i = 0; i < count; i++) {
        const json_t *reference = json_is_array(part) ? json_array_get(part, i) : part;
        total += weights[i] = json_int_within(reference, "weight", 1, 1, WEIGHT_LIMIT);
        Baked baked = bake_reference(assembly, reference);
        models[i] = baked.model;
        quads += baked.model.quad_count;
        assembly->quad_count += baked.size;
        assembly->lacks_files |= baked.status == MODEL_INCOMPLETE;
        if (baked.status != MODEL_WHOLE || is_too_large(assembly))
            return false;
    }
    if (quads > 0)
        arrput(assembly->parts, ((ModelChoice){models, weights, count, total}));
    return true;
}

// Returns the file used, or NULL if it does not give the whole look.
static const PackFile *add_blockstate(Assembly *assembly, const char *block, const StateProperties *properties) {
    const Stack *stack = assembly->models->atlas->stack;
    const PackFile *file =
        stack_descend(stack_find(stack, "blockstates/", str_from(block), ".json"), assembly->ceiling);
    const json_t **parts = NULL;
    const json_t *blockstate = stack_json(stack, file);
    assembly->model_count = assembly->quad_count = 0;
    assembly->lacks_files = false;
    if (!blockstate)
        return NULL;
    assembly->models->work += file->json_memory / BYTES_PER_QUAD;
    bool whole = !is_too_large(assembly) && blockstate_select(blockstate, properties, &parts);
    array_each (part, parts)
        whole = whole && add_part(assembly, *part);
    arrfree(parts);
    if (whole)
        return file;
    if (is_too_large(assembly))
        stack_warn(stack, file, "blockstate-too-large",
                   "past the limit of %d models or %d quads for a state, or %d quads in all", STATE_MODEL_LIMIT,
                   STATE_QUAD_LIMIT, TOTAL_QUAD_LIMIT);
    else if (assembly->lacks_files && assembly->ceiling > 0)
        diag_warning(stack->diags, "resources-incomplete", IN_FILE(stack->packs[assembly->ceiling].path),
                     "some blocks need models or textures that no pack has, and are drawn with other art; "
                     "give the game's client jar as an earlier --resources");
    array_clear(assembly->parts);
    return NULL;
}

// Most packs lean on the game's own files. Where one lacks what it refers to, the packs below it are tried alone.
static const PackFile *add_best_blockstate(Assembly *assembly, const char *block, const StateProperties *properties) {
    int top = (int)arrlen(assembly->models->atlas->stack->packs) - 1;
    const PackFile *file = NULL;
    for (assembly->ceiling = top; assembly->ceiling >= 0 && !file; assembly->ceiling--)
        file = add_blockstate(assembly, block, properties);
    assembly->ceiling = top;
    return file;
}

static bool add_shape(Assembly *assembly, const Shape *shape) {
    Placement placement = assembly->placement;
    placement.degrees[1] = shape->degrees;
    Model model = bake(assembly, shape->model, shape->textures, &placement).model;
    if (model.quad_count > 0)
        assembly->block_entity = model;
    return model.quad_count > 0;
}

// Draws the state as another block of the same form would be drawn.
static bool add_likeness(Assembly *assembly, const StandIn *stand_in, const StateProperties *properties) {
    const Blocks *blocks = assembly->models->blocks;
    const Block *like = stand_in->like ? blocks_find(blocks, str_from(stand_in->like)) : NULL;
    if (!like)
        return false;
    BlockState state = like->default_state;
    for (int i = 0; i < properties->count; i++)
        state = blocks_with(blocks, state, properties->list[i].name, properties->list[i].value);
    StateProperties translated;
    translated.count = blocks_properties(blocks, state, translated.list);
    assembly->placement.skin = stand_in->skin;
    return add_best_blockstate(assembly, like->name, &translated) && arrlen(assembly->parts) > 0;
}

static void add_boxes(Assembly *assembly, BlockState state, const StandIn *stand_in) {
    static const Box small = {{0.25f, 0, 0.25f}, {0.75f, 0.25f, 0.75f}};
    static const int weight = 1;
    const Box *boxes;
    int count = blocks_collision(assembly->models->blocks, state, &boxes);
    Quad *quads = NULL;
    for (int i = 0; i < count || i == 0; i++) {
        Box box = count ? boxes[i] : small;
        box.max[1] = fminf(box.max[1], 1); // what cannot be jumped over collides above its cell
        bake_box(assembly->models->atlas, &box, stand_in->sprites, assembly->placement.layers, &quads);
    }
    Model model = keep_quads(assembly->models, quads);
    arrput(assembly->parts, ((ModelChoice){arena_copy(&assembly->models->arena, &model, sizeof model), &weight, 1, 1}));
}

static LayerRule layer_rule(const StateFacts *facts, Str name) {
    if (str_ends(name, "_leaves") || str_is(name, "minecraft:glass") || str_is(name, "minecraft:glass_pane") ||
        str_is(name, "minecraft:redstone_wire"))
        return LAYERS_CUTOUT;
    return facts->opaque_cube ? LAYERS_OPAQUE_CUBE : LAYERS_BY_TEXELS;
}

// Returns whether the look is a stand-in.
static bool assemble(Assembly *assembly, BlockState state, const char *name) {
    const StateModels *models = assembly->models;
    StateProperties properties;
    properties.count = blocks_properties(models->blocks, state, properties.list);
    const PackFile *file = add_best_blockstate(assembly, name, &properties);
    Shape shape;
    bool has_shape = shape_find(models->atlas->stack, name, &properties, &shape);
    bool needs_shape = has_shape && (shape.completes ? file != NULL : arrlen(assembly->parts) == 0);
    bool made_up = false;
    if (needs_shape || !file) {
        StandIn stand_in = stand_in_for(models->atlas, models->blocks, state);
        assembly->placement.fallback = stand_in.sprites[FACE_NORTH];
        made_up = !(needs_shape && add_shape(assembly, &shape)) && !file;
        if (made_up && !add_blockstate(assembly, name, &properties) && !add_likeness(assembly, &stand_in, &properties))
            add_boxes(assembly, state, &stand_in);
    }
    json_decref(shape.textures);
    return made_up;
}

const StateModel *state_model_make(StateModels *models, BlockState state) {
    StateModel *model = ARENA_NEW(&models->arena, StateModel);
    const StateFacts *facts = &blocks_facts(models->blocks)[state];
    if (facts->invisible)
        return model;
    const char *name = blocks_block(models->blocks, state)->name;
    Assembly assembly = {.models = models, .placement.layers = layer_rule(facts, str_from(name))};
    model->stand_in = assemble(&assembly, state, name);
    model->block_entity = assembly.block_entity;
    model->part_count = (int)arrlen(assembly.parts);
    if (model->part_count)
        model->parts = arena_copy(&models->arena, assembly.parts, model->part_count * sizeof *model->parts);
    arrfree(assembly.parts);
    return model;
}

void state_models_free(StateModels *models) {
    map_free(&models->baked);
    arena_free(&models->arena);
}
