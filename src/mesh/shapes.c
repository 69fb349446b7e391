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

static void measure_reach(const Quad *quad, ShapeQuad *out) {
    unsigned corners_met = 0, nearest[4];
    out->on_side = true;
    for (int i = 0; i < 4; i++) {
        float along = glm_clamp_zo(quad->position[i][face_axis(quad->face)]);
        float u = out->reach[0][i] = glm_clamp_zo(quad->position[i][face_across(quad->face, 0)]);
        float v = out->reach[1][i] = glm_clamp_zo(quad->position[i][face_across(quad->face, 1)]);
        out->reach[2][i] = face_is_positive(quad->face) ? 1 - along : along;
        out->on_side &= out->reach[2][i] < NEAR_ENOUGH;
        nearest[i] = (u > 0.5f) | (v > 0.5f) << 1;
        corners_met |= (unsigned)(u * (1 - u) + v * (1 - v) < NEAR_ENOUGH) << nearest[i];
    }
    out->fills_side = out->on_side && corners_met == 15;
    for (unsigned i = 0; i < 4; i++)
        for (int k = 0; k < 2; k++) {
            bool positive = (out->fills_side ? nearest[i] : i) >> k & 1;
            out->steps[i][k] = (int16_t)face_stride(face_along(face_across(quad->face, k), positive));
        }
}

ShapeQuad shape_quad_prepare(const Quad *quad, QuadOwner owner, bool shaded) {
    static const float SHADES[FACE_COUNT] = {0.5f, 1, 0.8f, 0.8f, 0.6f, 0.6f};
    ShapeQuad out = {
        .packed = quad_pack(quad, owner),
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

static ShapeQuad prepare_quad(const Shapes *shapes, const Quad *quad, const StateFacts *facts, StateRule rule) {
    QuadOwner owner = {.id = rule.id, .emission = facts->emission};
    ShapeQuad prepared = shape_quad_prepare(quad, owner, quad->shaded && shapes->rules.old_lighting);
    prepared.spot.strays |= facts->offset != OFFSET_NONE;
    prepared.opaque = quad->layer == LAYER_SOLID && rule.layer <= LAYER_SOLID;
    if (rule.layer >= 0)
        prepared.layer = (uint8_t)rule.layer;
    if (quad->cull_face != FACE_NONE)
        prepared.area = project(&prepared, quad->cull_face, false);
    return prepared;
}

static ShapeModel prepare_model(const Shapes *shapes, const Model *model, const StateFacts *facts, StateRule rule) {
    ShapeQuad *quads = ARENA_ARRAY(&shapes->cache->arena, ShapeQuad, model->quad_count);
    ShapeModel prepared = {.quads = quads};
    int count = 0;
    for (Face face = 0; face <= FACE_NONE; face++) {
        for (int i = 0; i < model->quad_count; i++)
            if (model->quads[i].cull_face == face)
                quads[count++] = prepare_quad(shapes, &model->quads[i], facts, rule);
        prepared.starts[face + 1] = count;
        prepared.cull_faces |= (uint8_t)((count > prepared.starts[face]) << face);
    }
    return prepared;
}

static int quad_count(const ShapeModel *model) {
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
    for (int i = 0; i < quad_count(model); i++) {
        const ShapeQuad *quad = &model->quads[i];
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
    for (int i = 0; i < quad_count(model); i++)
        if (model->quads[i].fills_side && model->quads[i].opaque)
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
            add_cover(shape, facts, models);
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
        .kinds = MEM_ARRAY(_Atomic uint8_t, STATE_LIMIT),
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
    free(shapes->kinds);
    free(shapes);
}
