// One quad as the mesher wants it: packed ahead of time, with all that lighting and hiding ask of it.
#pragma once

#include "mesh/vertex.h"
#include "world/world.h"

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

// From a cell's index to its neighbour's.
static inline int face_stride(Face face) {
    static const int STRIDES[FACE_COUNT] = {
        -PADDED_SIDE * PADDED_SIDE, PADDED_SIDE * PADDED_SIDE, -PADDED_SIDE, PADDED_SIDE, -1, 1};
    return STRIDES[face];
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
