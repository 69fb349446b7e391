// Block states as the mesher wants them: quads packed ahead of time, and what each hides. Thread-safe.
#pragma once

#include "mesh/fluid_faces.h"
#include "mesh/rules.h"

typedef struct {
    const ShapeQuad *starts[FACE_COUNT + 2]; // of the quads that each Face can hide, then of the others, then the end
} ShapeModel;

typedef struct {
    ModelChoice choice;
    const ShapeModel *models; // as in `choice`
    uint8_t cull_faces;       // a bit for each Face, and FACE_NONE, that any of them has quads for
} ShapePart;

typedef struct {
    const Block *block;
    const ShapePart *parts;
    int part_count;
    SideMask hides[FACE_COUNT];       // of any neighbour
    SideMask hides_alike[FACE_COUNT]; // of a neighbour of the same block
    bool stops_sight;                 // is opaque, and its art and its layer agree
    const FluidShape *fluid;          // or NULL
} Shape;

typedef struct ShapeCache ShapeCache;

typedef struct {
    const Blocks *blocks;
    const StateFacts *facts;
    Resources *resources;
    MeshRules rules;
    FluidSprites fluid_sprites[FLUID_LAVA + 1];
    _Atomic uint8_t *outline_kinds, *full_kinds; // by state, for cells.c; 0 until it has met the state
    _Atomic(const Shape *) *by_state;            // NULL until it is built
    ShapeCache *cache;
} Shapes;

Shapes *shapes_create(const Blocks *blocks, Resources *resources, const MeshRules *rules);
void shapes_destroy(Shapes *shapes);
const Shape *shapes_build(const Shapes *shapes, BlockState state) __attribute__((cold));

// Built on first use.
static inline const Shape *shapes_get(const Shapes *shapes, BlockState state) {
    const Shape *shape = shapes->by_state[state];
    return shape ? shape : shapes_build(shapes, state);
}
