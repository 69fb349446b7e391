#include "mesh/fluid_faces.h"

#include <cglm/util.h>

static const float INSET = 0.001f; // keeps the fluid off the faces of blocks

static void place_corner(Quad *quad, int corner, const float position[3], const Sprite *sprite, float u, float v) {
    memcpy(quad->position[corner], position, sizeof quad->position[corner]);
    quad->uv[corner][0] = glm_lerp(sprite->u0, sprite->u1, u);
    quad->uv[corner][1] = glm_lerp(sprite->v0, sprite->v1, v);
}

static ShapeQuad finish(Quad *quad, const FluidShape *fluid, Face face, bool two_sided) {
    quad->face = (uint8_t)face;
    quad->layer = fluid->layer;
    quad->tinted = quad->smooth = true;
    ShapeQuad prepared = shape_quad_prepare(quad, fluid->owner, face > FACE_UP);
    prepared.two_sided = two_sided;
    return prepared;
}

// A flowing top shows the middle half of its sprite, turned so that v runs downstream.
ShapeQuad fluid_top(const FluidShape *fluid, const FluidSprites *sprites, const float heights[4], float flow_x,
                    float flow_z) {
    float speed = sqrtf(flow_x * flow_x + flow_z * flow_z);
    Quad quad = {0};
    for (int i = 0; i < 4; i++) {
        float x = (float)TOP_CORNERS[i][0], z = (float)TOP_CORNERS[i][1];
        float position[3] = {x, heights[i] - INSET, z};
        if (speed > 0)
            place_corner(&quad, i, position, &sprites->flowing,
                         0.5f + ((x - 0.5f) * flow_z - (z - 0.5f) * flow_x) / (2 * speed),
                         0.5f + ((x - 0.5f) * flow_x + (z - 0.5f) * flow_z) / (2 * speed));
        else
            place_corner(&quad, i, position, &sprites->still, x, z);
    }
    return finish(&quad, fluid, FACE_UP, true);
}

ShapeQuad fluid_calm_top(const FluidShape *fluid, const FluidSprites *sprites) {
    return fluid_top(fluid, sprites, (float[4]){SOURCE_HEIGHT, SOURCE_HEIGHT, SOURCE_HEIGHT, SOURCE_HEIGHT}, 0, 0);
}

ShapeQuad fluid_bottom(const FluidShape *fluid, const FluidSprites *sprites) {
    Quad quad = {0};
    for (int i = 0; i < 4; i++) {
        float x = (float)TOP_CORNERS[3 - i][0], z = (float)TOP_CORNERS[3 - i][1];
        place_corner(&quad, i, (float[3]){x, INSET, z}, &sprites->still, x, z);
    }
    return finish(&quad, fluid, FACE_DOWN, false);
}

ShapeQuad fluid_side(const FluidShape *fluid, const FluidSprites *sprites, const float heights[4], FluidSide side) {
    float lowered = side.submerged ? 0 : INSET;
    Quad quad = {0};
    for (int i = 0; i < 4; i++) {
        int right = i / 2, corner = (left_corner(side.face) + right) % 4;
        float height = i == 0 || i == 3 ? heights[corner] - lowered : 0;
        float position[3] = {(float)TOP_CORNERS[corner][0], height, (float)TOP_CORNERS[corner][1]};
        position[face_axis(side.face)] += face_is_positive(side.face) ? -INSET : INSET;
        place_corner(&quad, i, position, &sprites->flowing, (float)right / 2, (1 - height) / 2);
    }
    return finish(&quad, fluid, side.face, !side.walled);
}
