#include "mesh/shapes.h"

#include <cglm/util.h>
#include <pthread.h>
#include <stdlib.h>

struct ShapeCache {
    pthread_mutex_t lock; // for building
    Arena arena;
};

static SideMask project(const ShapeQuad *quad, Face side, bool whole) {
    float low[2] = {INFINITY, INFINITY}, high[2] = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++)
        for (int i = 0; i < 2; i++) {
            float position =
                0.5f + (float)quad->packed.corners[corner].axes[face_across(side, i)].offset / OFFSET_UNITS;
            low[i] = glm_min(low[i], position);
            high[i] = glm_max(high[i], position);
        }
    return side_mask(low, high, whole);
}

static ShapeQuad prepare_quad(const Shapes *shapes, const Quad *quad, const StateFacts *facts, StateRule rule) {
    QuadOwner owner = {.id = rule.id, .emission = facts->emission};
    ShapeQuad prepared = shape_quad_prepare(quad, owner, quad->shaded && shapes->rules.old_lighting);
    prepared.spot.strays |= facts->offset != OFFSET_NONE;
    prepared.opaque = quad->layer == LAYER_SOLID && rule.layer <= LAYER_SOLID;
    if (rule.layer >= 0)
        prepared.group = (uint8_t)(rule.layer * FACINGS + prepared.spot.facing);
    if (quad->cull_face != FACE_NONE)
        prepared.area = project(&prepared, quad->cull_face, false);
    return prepared;
}

static ShapeModel prepare_model(const Shapes *shapes, const Model *model, const StateFacts *facts, StateRule rule) {
    ShapeQuad *quads = ARENA_ARRAY(&shapes->cache->arena, ShapeQuad, model->quad_count);
    ShapeModel prepared = {.starts = {quads}};
    for (Face face = 0; face <= FACE_NONE; face++) {
        for (int i = 0; i < model->quad_count; i++)
            if (model->quads[i].cull_face == face)
                *quads++ = prepare_quad(shapes, &model->quads[i], facts, rule);
        prepared.starts[face + 1] = quads;
    }
    return prepared;
}

static const ShapeQuad *end_of(const ShapeModel *model) {
    return model->starts[FACE_NONE + 1];
}

static bool is_upright_rectangle(const ShapeQuad *quad) {
    return quad->reach[0][0] == quad->reach[0][1] || quad->reach[1][0] == quad->reach[1][1];
}

static void add_to_mask(SideMask *mask, const SideMask *more) {
    for (int row = 0; row < 16; row++)
        mask->rows[row] |= more->rows[row];
}

// Leaves and their like fill their cell but hide nothing, even where their texture has no holes: packs wave them.
static void add_cover(Shape *shape, const StateFacts *facts, const ShapeModel *model) {
    for (const ShapeQuad *quad = model->starts[0]; quad < end_of(model); quad++) {
        if (!quad->on_side || !is_upright_rectangle(quad))
            continue;
        SideMask cover = project(quad, quad->face, true);
        bool solid = quad->opaque && !facts->full_cube;
        if (solid)
            add_to_mask(&shape->hides[quad->face], &cover);
        if (solid || facts->hides_own_kind)
            add_to_mask(&shape->hides_alike[quad->face], &cover);
    }
}

static bool is_closed(const ShapeModel *model) {
    unsigned sides = 0;
    for (const ShapeQuad *quad = model->starts[0]; quad < end_of(model); quad++)
        if (quad->fills_side && quad->opaque)
            sides |= 1u << quad->face;
    return sides == ALL_FACES;
}

static StateRule rule_for(const Shapes *shapes, BlockState state) {
    return shapes->rules.rule_for ? shapes->rules.rule_for(shapes->rules.context, state) : (StateRule){-1, -1};
}

// The water in a waterlogged block is plain water to a pack.
static const FluidShape *prepare_fluid(const Shapes *shapes, BlockState state) {
    bool lava = shapes->facts[state].fluid == FLUID_LAVA;
    const Block *block = blocks_find(shapes->blocks, lava ? STR("lava") : STR("water"));
    BlockState bare = blocks_block(shapes->blocks, state) == block ? state : block->default_state;
    StateRule rule = rule_for(shapes, bare);
    FluidShape *fluid = ARENA_NEW(&shapes->cache->arena, FluidShape);
    fluid->owner = (QuadOwner){.id = rule.id, .emission = shapes->facts[bare].emission, .fluid = true};
    fluid->layer = (uint8_t)(rule.layer >= 0 ? rule.layer : lava ? LAYER_SOLID : LAYER_TRANSLUCENT);
    fluid->calm_top = fluid_calm_top(fluid, &shapes->fluid_sprites[shapes->facts[state].fluid]);
    return fluid;
}

static ShapePart prepare_part(const Shapes *shapes, const ModelChoice *choice, const StateFacts *facts,
                              StateRule rule) {
    ShapeModel *models = ARENA_ARRAY(&shapes->cache->arena, ShapeModel, choice->model_count);
    ShapePart part = {.choice = *choice, .models = models};
    for (int i = 0; i < choice->model_count; i++) {
        models[i] = prepare_model(shapes, &choice->models[i], facts, rule);
        for (Face face = 0; face <= FACE_NONE; face++)
            part.cull_faces |= (uint8_t)((models[i].starts[face + 1] > models[i].starts[face]) << face);
    }
    return part;
}

static const Shape *build_shape(const Shapes *shapes, BlockState state) {
    const StateFacts *facts = &shapes->facts[state];
    const StateModel *model = resources_model(shapes->resources, state);
    StateRule rule = rule_for(shapes, state);
    Shape *shape = ARENA_NEW(&shapes->cache->arena, Shape);
    ShapePart *parts = ARENA_ARRAY(&shapes->cache->arena, ShapePart, model->part_count);
    *shape = (Shape){.block = blocks_block(shapes->blocks, state), .parts = parts, .part_count = model->part_count};
    for (int i = 0; i < model->part_count; i++) {
        parts[i] = prepare_part(shapes, &model->parts[i], facts, rule);
        bool closed = facts->opaque_cube;
        for (int k = 0; k < parts[i].choice.model_count; k++)
            closed &= is_closed(&parts[i].models[k]);
        shape->stops_sight |= closed;
        if (parts[i].choice.model_count == 1 && !facts->offset)
            add_cover(shape, facts, parts[i].models);
    }
    if (facts->full_cube && facts->hides_own_kind)
        memset(shape->hides_alike, 0xFF, sizeof shape->hides_alike);
    shape->fluid = facts->fluid ? prepare_fluid(shapes, state) : NULL;
    return shape;
}

const Shape *shapes_build(const Shapes *shapes, BlockState state) {
    pthread_mutex_lock(&shapes->cache->lock);
    if (!shapes->by_state[state])
        shapes->by_state[state] = build_shape(shapes, state);
    pthread_mutex_unlock(&shapes->cache->lock);
    return shapes->by_state[state];
}

Shapes *shapes_create(const Blocks *blocks, Resources *resources, const MeshRules *rules) {
    Shapes *shapes = MEM_NEW(Shapes);
    *shapes = (Shapes){
        .blocks = blocks,
        .facts = blocks_facts(blocks),
        .resources = resources,
        .rules = *rules,
        .fluid_sprites[FLUID_WATER] = {resources_sprite(resources, "block/water_still"),
                                       resources_sprite(resources, "block/water_flow")},
        .fluid_sprites[FLUID_LAVA] = {resources_sprite(resources, "block/lava_still"),
                                      resources_sprite(resources, "block/lava_flow")},
        .outline_kinds = MEM_ARRAY(_Atomic uint8_t, STATE_LIMIT),
        .full_kinds = MEM_ARRAY(_Atomic uint8_t, STATE_LIMIT),
        .by_state = MEM_ARRAY(_Atomic(const Shape *), STATE_LIMIT),
        .cache = MEM_NEW(ShapeCache),
    };
    pthread_mutex_init(&shapes->cache->lock, NULL);
    return shapes;
}

void shapes_destroy(Shapes *shapes) {
    if (!shapes)
        return;
    pthread_mutex_destroy(&shapes->cache->lock);
    arena_free(&shapes->cache->arena);
    free(shapes->cache);
    free(shapes->by_state);
    free(shapes->outline_kinds);
    free(shapes->full_kinds);
    free(shapes);
}
