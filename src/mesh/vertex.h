// The terrain's vertex, as shaders/host/terrain.glsl unpacks it.
#pragma once

#include "resources/resources.h"

enum {
    CELL_BITS = 12, // of each block coordinate; the shader takes the eye's away and so undoes the wrapping
    CELL_MASK = (1 << CELL_BITS) - 1,
    OFFSET_UNITS = 8192, // in a block
    VERTEX_ID_LIMIT = (1 << 20) - 1,
};

typedef struct {
    struct {
        // Over the coordinate, x has the top of the id, y the emission, and z the fluid and mirror flags.
        uint16_t cell;
        int16_t offset; // from the block's centre
    } axes[3];
    uint16_t uv[2];
    uint8_t color[4];
    uint8_t light[2]; // block and sky, 0..240
    uint16_t id;      // plus one
    uint16_t mid_uv[2];
    int8_t normal[2], tangent[2]; // octahedral
} TerrainVertex;

_Static_assert(sizeof(TerrainVertex) == 32, "the shader reads two ivec4");

// Drawn as the triangles 0 1 2 and 2 3 0.
typedef struct {
    TerrainVertex corners[4];
} PackedQuad;

enum { SPOT_STEPS = 16 };

// Roughly where a quad is: what culling and sorting need once its vertices have gone to the GPU.
typedef struct {
    int8_t cell[3];   // in its section
    int8_t centre[3]; // from the cell's, in SPOT_STEPS a block
    uint8_t facing;   // Face, or FACE_NONE if it does not turn along an axis
    bool strays;      // out of its cell
} QuadSpot;

// What a pack can learn about the block that a quad belongs to.
typedef struct {
    int32_t id;
    uint8_t emission;
    bool fluid;
} QuadOwner;

// All but the cell, the colour and the light, which differ from block to block.
PackedQuad quad_pack(const Quad *quad, QuadOwner owner);
// The same quad seen from behind.
void quad_reverse(const PackedQuad *quad, PackedQuad *back);
// All but the cell.
QuadSpot quad_spot(const PackedQuad *quad);
