// The quads of a fluid whose heights are known. Those are given by TOP_CORNERS.
#pragma once

#include "mesh/shape_quad.h"

static const float SOURCE_HEIGHT = 8.0f / 9;

// The corners of a top in the order that they are drawn, as x and z.
static const int TOP_CORNERS[4][2] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};

// The corner of the top that is on the left as one faces this side. The next one is on the right.
static inline int left_corner(Face side) {
    static const int CORNERS[FACE_COUNT] = {[FACE_WEST] = 0, [FACE_SOUTH] = 1, [FACE_EAST] = 2, [FACE_NORTH] = 3};
    return CORNERS[side];
}

typedef struct {
    QuadOwner owner;
    uint8_t layer;
    ShapeQuad calm_top; // by far the commonest quad of a fluid
} FluidShape;

typedef struct {
    Sprite still, flowing;
} FluidSprites;

typedef struct {
    Face face;
    bool submerged; // more of the fluid lies above
    bool walled;    // by glass or leaves, against which it shows from outside only, as in the game
} FluidSide;

ShapeQuad fluid_top(const FluidShape *fluid, const FluidSprites *sprites, const float heights[4], float flow_x,
                    float flow_z);
// The top of a source among sources.
ShapeQuad fluid_calm_top(const FluidShape *fluid, const FluidSprites *sprites);
ShapeQuad fluid_bottom(const FluidShape *fluid, const FluidSprites *sprites);
ShapeQuad fluid_side(const FluidShape *fluid, const FluidSprites *sprites, const float heights[4], FluidSide side);
