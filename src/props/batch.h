// Quads of things that are not terrain, grouped by how they are drawn.
#pragma once

#include "block/block.h"
#include "scene/draw.h"

#include <cglm/types-struct.h>

// Matches shaders/host/prop.glsl.
typedef struct {
    vec3s position; // relative to the eye, on the world's axes; in view space for the hand
    uint8_t color[4];
    vec2s uv;
    uint8_t light[4]; // block and sky, 0..240, and two of padding
    int8_t normal[4], tangent[4];
    vec2s mid_uv;
} PropVertex;

typedef enum {
    BLENDING_NONE,
    BLENDING_TRANSLUCENT, // SRC_ALPHA, 1 - SRC_ALPHA; ONE, 1 - SRC_ALPHA
    BLENDING_OVER,        // SRC_ALPHA, 1 - SRC_ALPHA; ONE, ZERO
    BLENDING_GLOW,        // SRC_ALPHA, ONE; ONE, ZERO
    BLENDING_ADD,         // ONE, ONE
    BLENDING_GLINT,       // SRC_COLOR, ONE; ZERO, ONE
} Blending;

#define TEXTURE_BLOCK_ATLAS "textures/atlas/blocks.png"

// The stage decides when in the frame a batch is drawn, and the hand's stages use the hand's projection. Entities and
// block entities cast shadows. Strings must outlive the frame.
typedef struct {
    DrawKind kind;
    RenderStage stage;
    const char *texture; // a path for resources_texture, TEXTURE_BLOCK_ATLAS, or NULL for white
    Blending blending;
    bool keeps_depth; // tests depth without writing it
    bool two_sided;
    bool decal;         // drawn only on a surface of exactly its depth, as a glint is
    const char *entity; // for entityId: "sheep"
    const char *item;   // for currentRenderedItemId
    BlockState block;   // for blockEntityId
    bool unseen;        // out of the camera's view, though it may cast a shadow into it
    int first_quad, quad_count;
} Batch;

// A zeroed one is empty. Both are stb_ds arrays; a quad is four vertices, counter-clockwise.
typedef struct {
    PropVertex *vertices;
    Batch *batches;
} Batches;

typedef struct {
    vec3s corners[4];
    vec2s uv[4];
    vec4s color;
    int block_light, sky_light; // 0..15
} PropQuad;

// Later quads belong to this batch.
void batches_begin(Batches *batches, const Batch *batch);
// Works out the normal, tangent and middle uv. Returns the four vertices, valid until the next call.
PropVertex *batches_add_quad(Batches *batches, const PropQuad *quad);
// Marks the batches of entities, block entities and particles that lie well outside the view.
void batches_mark_unseen(Batches *batches, const vec4s planes[4]);
void batches_clear(Batches *batches);
void batches_free(Batches *batches);
