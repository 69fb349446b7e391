// Block states as the mesher wants them: quads packed ahead of time, and what each hides. Thread-safe.
#pragma once

#include "mesh/rules.h"
#include "mesh/vertex.h"

// One side of a cell, as 16 rows of 16 bits.
typedef struct {
    uint16_t rows[16];
} SideMask;

// A layer's quads are grouped by the Face that they turn to, with FACE_NONE last.
enum { ALL_FACES = (1 << FACE_COUNT) - 1, FACINGS = FACE_COUNT + 1, QUAD_GROUPS = LAYER_COUNT * FACINGS };

enum { WHITE = 0xFFFFFF };

// The two axes that run across a face.
static inline int face_across(Face face, int which) {
    return (face_axis(face) + 1 + which) % 3;
}

typedef enum {
    LIT_FLAT,
    LIT_WHOLE,   // smoothly, and it covers all of a side of its cell
    LIT_PARTIAL, // smoothly, between the corners of its cell
} Lighting;

// The eight cells around one, in the plane of a face. A corner lies between its own side and the next corner's.
typedef struct {
    int16_t steps[4][2]; // for each corner: to its side, and across it
    int32_t leads[4];    // all ones where its own side is the one along the face's first axis
} Ring;

// What every quad of a mesh needs comes first.
typedef struct {
    PackedQuad packed;
    QuadSpot spot;
    Ring ring; // its corners are the quad's own if it is LIT_WHOLE, else in terms of `reach`: 0 0, 1 0, 1 1, 0 1
    int ahead; // from its cell to the one in front of `face`
    float shade;
    uint32_t bleach; // WHITE if it takes no tint, else 0
    uint8_t face, emission;
    uint8_t group;    // layer * FACINGS + spot.facing
    uint8_t lighting; // Lighting
    bool two_sided;
    bool opaque;              // both its texture and its layer are
    bool on_side, fills_side; // lies in the side `face` of its cell; covers all of that
    SideMask area;            // of the side that can hide it
    float reach[3][4];        // of each corner, 0..1: along the two axes across `face`, and inwards from that side
} ShapeQuad;

typedef struct {
    const ShapeQuad *starts[FACE_COUNT + 2]; // of the quads that each Face can hide, then of the others, then the end
} ShapeModel;

typedef struct {
    ModelChoice choice;
    const ShapeModel *models; // as in `choice`
    uint8_t cull_faces;       // a bit for each Face, and FACE_NONE, that any of them has quads for
} ShapePart;

typedef struct {
    QuadOwner owner;
    uint8_t layer;
    ShapeQuad calm_top; // by far the commonest quad of a fluid
} FluidShape;

typedef struct {
    const Block *block;
    const ShapePart *parts;
    int part_count;
    SideMask hides[FACE_COUNT];       // of any neighbour
    SideMask hides_alike[FACE_COUNT]; // of a neighbour of the same block
    bool stops_sight;                 // is opaque, and its art and its layer agree
    const FluidShape *fluid;          // or NULL
} Shape;

typedef struct {
    Sprite still, flowing;
} FluidSprites;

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

// For a quad that is made while meshing. Leaves `area` empty.
ShapeQuad shape_quad_prepare(const Quad *quad, QuadOwner owner, bool shaded);

static inline bool side_covers(const SideMask *cover, const SideMask *area) {
    unsigned bare = 0;
    for (int row = 0; row < 16; row++)
        bare |= area->rows[row] & ~(unsigned)cover->rows[row];
    return !bare;
}

// The sixteenths of a side that a rectangle touches, or with `whole` those that it fills. Both run 0..1.
SideMask side_mask(const float low[2], const float high[2], bool whole);
