#include "mesh/shape_quad.h"

#include <cglm/util.h>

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

// A corner of a face has a bit for each of the axes across it, set on the positive side.
static int step_towards(Face face, unsigned corner, int which) {
    return face_stride(face_along(face_across(face, which), corner >> which & 1));
}

static Ring ring_through(Face face, const unsigned corners[4]) {
    Ring ring;
    for (int i = 0; i < 4; i++) {
        int shared_axis = (corners[i] ^ corners[(i + 3) % 4]) & 1;
        ring.steps[i][0] = (int16_t)step_towards(face, corners[i], shared_axis);
        ring.steps[i][1] = (int16_t)(step_towards(face, corners[i], 0) + step_towards(face, corners[i], 1));
        ring.leads[i] = shared_axis - 1;
    }
    return ring;
}

static void measure_reach(const Quad *quad, bool smooth, ShapeQuad *out) {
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
    out->lighting = !smooth ? LIT_FLAT : out->fills_side ? LIT_WHOLE : LIT_PARTIAL;
    out->ring = ring_through(quad->face, out->fills_side ? nearest : (unsigned[4]){0, 1, 3, 2});
}

ShapeQuad shape_quad_prepare(const Quad *quad, QuadOwner owner, bool shaded) {
    static const float SHADES[FACE_COUNT] = {0.5f, 1, 0.8f, 0.8f, 0.6f, 0.6f};
    ShapeQuad out = {
        .packed = quad_pack(quad, owner),
        .face = quad->face,
        .ahead = face_stride(quad->face),
        .emission = quad->emission > owner.emission ? quad->emission : owner.emission,
        .bleach = quad->tinted ? 0 : WHITE,
        .shade = shaded ? SHADES[quad->face] : 1,
    };
    out.spot = quad_spot(&out.packed);
    out.group = (uint8_t)(quad->layer * FACINGS + out.spot.facing);
    measure_reach(quad, quad->smooth && !owner.emission, &out);
    return out;
}
