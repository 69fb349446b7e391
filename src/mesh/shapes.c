#include "mesh/shapes.h"

#include "mesh/fluid.h"

#include <cglm/util.h>
#include <pthread.h>
#include <stdlib.h>

struct ShapeCache {
    _Atomic(const Shape *) by_state[STATE_LIMIT];
    pthread_mutex_t lock; // for building
    Arena arena;
};

static const float NEAR_ENOUGH = 1e-4f;

SideMask side_mask(const float low[2], const float high[2], bool whole) {
    int first[2], end[2];
    for (int i = 0; i < 2; i++) {
        float inset = whole ? 0.99f : 0.01f;
        first[i] = (int)(glm_clamp_zo(low[i]) * 16 + inset);
        end[i] = (int)(glm_clamp_zo(high[i]) * 16 + 1 - inset);
    }
    SideMask mask = {0};
    for (int row = first[1]; row < end[1] && first[0] < end[0]; row++)
        mask.rows[row] = (uint16_t)((1 << end[0]) - (1 << first[0]));
    return mask;
}

static SideMask project(const Quad *quad, Face side, bool whole) {
    float low[2] = {INFINITY, INFINITY}, high[2] = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++)
        for (int i = 0; i < 2; i++) {
            low[i] = glm_min(low[i], quad->position[corner][face_across(side, i)]);
            high[i] = glm_max(high[i], quad->position[corner][face_across(side, i)]);
        }
    return side_mask(low, high, whole);
}

static void measure_reach(const Quad *quad, ShapeQuad *out) {
    unsigned corners_met = 0;
    out->on_side = true;
    for (int corner = 0; corner < 4; corner++) {
        const float *position = quad->position[corner];
        float *reach = out->reach[corner];
        float along = glm_clamp_zo(position[face_axis(quad->face)]);
        reach[0] = glm_clamp_zo(position[face_across(quad->face, 0)]);
        reach[1] = glm_clamp_zo(position[face_across(quad->face, 1)]);
        reach[2] = face_is_positive(quad->face) ? 1 - along : along;
        out->on_side &= reach[2] < NEAR_ENOUGH;
        out->cell_corners[corner] = (uint8_t)((reach[0] > 0.5f) | (reach[1] > 0.5f) << 1);
        if (reach[0] * (1 - reach[0]) + reach[1] * (1 - reach[1]) < NEAR_ENOUGH)
            corners_met |= 1u << out->cell_corners[corner];
    }
    out->fills_side = out->on_side && corners_met == 15;
}

ShapeQuad shape_quad_prepare(const Quad *quad, QuadOwner owner, bool shaded) {
    static const float SHADES[FACE_COUNT] = {0.5f, 1, 0.8f, 0.8f, 0.6f, 0.6f};
    ShapeQuad out = {
        .packed = quad_pack(quad, owner),
        .cull_face = quad->cull_face,
        .face = quad->face,
        .layer = quad->layer,
        .emission = quad->emission > owner.emission ? quad->emission : owner.emission,
        .tinted = quad->tinted,
        .smooth = quad->smooth && !owner.emission,
        .shade = shaded ? SHADES[quad->face] : 1,
    };
    out.spot = quad_spot(&out.packed);
    measure_reach(quad, &out);
    return out;
}

static ShapeModel prepare_model(const Shapes *shapes, const Model *model, const StateFacts *facts, StateRule rule) {
    ShapeQuad *quads = ARENA_ARRAY(&shapes->cache->arena, ShapeQuad, model->quad_count);
    QuadOwner owner = {.id = rule.id, .emission = facts->emission};
    for (int i = 0; i < model->quad_count; i++) {
        const Quad *quad = &model->quads[i];
        quads[i] = shape_quad_prepare(quad, owner, quad->shaded && shapes->rules.old_lighting);
        quads[i].spot.strays |= facts->offset != OFFSET_NONE;
        if (rule.layer >= 0)
            quads[i].layer = (uint8_t)rule.layer;
        if (quad->cull_face != FACE_NONE)
            quads[i].area = project(quad, quad->cull_face, false);
    }
    return (ShapeModel){quads, model->quad_count};
}

static bool is_upright_rectangle(const ShapeQuad *quad) {
    return quad->reach[0][0] == quad->reach[1][0] || quad->reach[0][1] == quad->reach[1][1];
}

static void add_to_mask(SideMask *mask, const SideMask *more) {
    for (int row = 0; row < 16; row++)
        mask->rows[row] |= more->rows[row];
}

// Leaves and their like fill their cell but hide nothing, even where their texture has no holes: packs wave them.
static void add_cover(Shape *shape, const StateFacts *facts, const Model *model, const ShapeModel *prepared) {
    for (int i = 0; i < model->quad_count; i++) {
        const ShapeQuad *quad = &prepared->quads[i];
        if (!quad->on_side || !is_upright_rectangle(quad))
            continue;
        SideMask cover = project(&model->quads[i], quad->face, true);
        bool solid = quad->layer == LAYER_SOLID && model->quads[i].layer == LAYER_SOLID && !facts->full_cube;
        if (solid)
            add_to_mask(&shape->hides[quad->face], &cover);
        if (solid || facts->hides_own_kind)
            add_to_mask(&shape->hides_alike[quad->face], &cover);
    }
}

static bool is_closed(const ShapeModel *model) {
    unsigned sides = 0;
    for (int i = 0; i < model->quad_count; i++)
        if (model->quads[i].fills_side && model->quads[i].layer == LAYER_SOLID)
            sides |= 1u << model->quads[i].face;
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

static const Shape *build_shape(const Shapes *shapes, BlockState state) {
    Arena *arena = &shapes->cache->arena;
    const StateFacts *facts = &shapes->facts[state];
    StateRule rule = rule_for(shapes, state);
    Shape *shape = ARENA_NEW(arena, Shape);
    shape->block = blocks_block(shapes->blocks, state);
    shape->model = resources_model(shapes->resources, state);
    shape->choices = ARENA_ARRAY(arena, const ShapeModel *, shape->model->part_count);
    for (int part = 0; part < shape->model->part_count; part++) {
        const ModelChoice *choice = &shape->model->parts[part];
        ShapeModel *models = ARENA_ARRAY(arena, ShapeModel, choice->model_count);
        bool closed = facts->opaque_cube;
        for (int i = 0; i < choice->model_count; i++) {
            models[i] = prepare_model(shapes, &choice->models[i], facts, rule);
            closed &= is_closed(&models[i]);
        }
        shape->stops_sight |= closed;
        if (choice->model_count == 1 && !facts->offset)
            add_cover(shape, facts, choice->models, models);
        shape->choices[part] = models;
    }
    if (facts->full_cube && facts->hides_own_kind)
        memset(shape->hides_alike, 0xFF, sizeof shape->hides_alike);
    shape->fluid = facts->fluid ? prepare_fluid(shapes, state) : NULL;
    return shape;
}

const Shape *shapes_get(const Shapes *shapes, BlockState state) {
    ShapeCache *cache = shapes->cache;
    if (!cache->by_state[state]) {
        pthread_mutex_lock(&cache->lock);
        if (!cache->by_state[state])
            cache->by_state[state] = build_shape(shapes, state);
        pthread_mutex_unlock(&cache->lock);
    }
    return cache->by_state[state];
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
    free(shapes);
}
