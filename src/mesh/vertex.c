#include "mesh/vertex.h"

#include <cglm/vec3.h>
#include <stdlib.h>

// The scale is even, so that diagonals are exact as well as axes.
enum { DIRECTION_UNITS = 126, UV_UNITS = 65536 };
enum { FLAG_FLUID = 1 << CELL_BITS, FLAG_MIRRORED = 2 << CELL_BITS };

static int round_within(float value, int low, int high) {
    if (!(value > (float)low))
        return low;
    return value >= (float)high ? high : (int)((double)value - low + 0.5) + low;
}

// A direction below the octahedron's equator lies in the corners of its map.
static void fold_under(int8_t map[2]) {
    int x = DIRECTION_UNITS - abs(map[1]), y = DIRECTION_UNITS - abs(map[0]);
    map[0] = (int8_t)(map[0] < 0 ? -x : x);
    map[1] = (int8_t)(map[1] < 0 ? -y : y);
}

static void pack_direction(const vec3 direction, int8_t map[2]) {
    float sum = fabsf(direction[0]) + fabsf(direction[1]) + fabsf(direction[2]);
    for (int i = 0; i < 2; i++)
        map[i] = (int8_t)(sum > 0 ? round_within(direction[i] / sum * DIRECTION_UNITS, -127, 127) : 0);
    if (direction[2] < 0)
        fold_under(map);
}

static void edge(const Quad *quad, int from, int to, vec3 out) {
    for (int axis = 0; axis < 3; axis++)
        out[axis] = quad->position[to][axis] - quad->position[from][axis];
}

// How the position changes with u and with v, over one triangle. False if its texture has no area.
static bool texture_axes(const Quad *quad, int first, vec3 along_u, vec3 along_v) {
    int second = first + 1, third = (first + 2) % 4;
    vec3 a, b;
    edge(quad, first, second, a);
    edge(quad, first, third, b);
    float ua = quad->uv[second][0] - quad->uv[first][0], va = quad->uv[second][1] - quad->uv[first][1];
    float ub = quad->uv[third][0] - quad->uv[first][0], vb = quad->uv[third][1] - quad->uv[first][1];
    float area = ua * vb - ub * va;
    if (area == 0)
        return false;
    for (int axis = 0; axis < 3; axis++) {
        along_u[axis] = (a[axis] * vb - b[axis] * va) / area;
        along_v[axis] = (b[axis] * ua - a[axis] * ub) / area;
    }
    return true;
}

static void pack_frame(const Quad *quad, TerrainVertex *vertex) {
    vec3 first_diagonal, second_diagonal, normal, tangent, along_v, unmirrored;
    edge(quad, 0, 2, first_diagonal);
    edge(quad, 1, 3, second_diagonal);
    glm_vec3_cross(first_diagonal, second_diagonal, normal);
    if (!texture_axes(quad, 0, tangent, along_v) && !texture_axes(quad, 2, tangent, along_v)) {
        edge(quad, 0, 3, tangent);
        glm_vec3_cross(tangent, normal, along_v);
    }
    glm_vec3_cross(tangent, normal, unmirrored);
    if (glm_vec3_dot(unmirrored, along_v) < 0)
        vertex->axes[2].cell |= FLAG_MIRRORED;
    pack_direction(normal, vertex->normal);
    pack_direction(tangent, vertex->tangent);
}

static TerrainVertex pack_common(const Quad *quad, QuadOwner owner) {
    int32_t id = owner.id >= 0 && owner.id < VERTEX_ID_LIMIT ? owner.id + 1 : 0;
    TerrainVertex vertex = {.id = (uint16_t)id};
    vertex.axes[0].cell = (uint16_t)(id >> 16 << CELL_BITS);
    vertex.axes[1].cell = (uint16_t)(owner.emission << CELL_BITS);
    vertex.axes[2].cell = owner.fluid ? FLAG_FLUID : 0;
    for (int i = 0; i < 2; i++) {
        float mean = (quad->uv[0][i] + quad->uv[1][i] + quad->uv[2][i] + quad->uv[3][i]) / 4;
        vertex.mid_uv[i] = (uint16_t)round_within(mean * UV_UNITS, 0, UINT16_MAX);
    }
    pack_frame(quad, &vertex);
    return vertex;
}

// One step towards the middle keeps a pixel on the quad's very edge from reading the next sprite.
static uint16_t pack_uv(float value, int middle) {
    int packed = round_within(value * UV_UNITS, 0, UV_UNITS);
    return (uint16_t)(packed + (packed < middle) - (packed > middle));
}

PackedQuad quad_pack(const Quad *quad, QuadOwner owner) {
    enum { OFFSET_LIMIT = 3 * OFFSET_UNITS }; // leaves room to move a plant
    TerrainVertex common = pack_common(quad, owner);
    PackedQuad packed;
    for (int corner = 0; corner < 4; corner++) {
        TerrainVertex *vertex = &packed.corners[corner];
        *vertex = common;
        for (int axis = 0; axis < 3; axis++) {
            float offset = (quad->position[corner][axis] - 0.5f) * OFFSET_UNITS;
            vertex->axes[axis].offset = (int16_t)round_within(offset, -OFFSET_LIMIT, OFFSET_LIMIT);
        }
        for (int i = 0; i < 2; i++)
            vertex->uv[i] = pack_uv(quad->uv[corner][i], common.mid_uv[i]);
    }
    return packed;
}

void quad_reverse(const PackedQuad *quad, PackedQuad *back) {
    int8_t normal[2] = {(int8_t)-quad->corners[0].normal[0], (int8_t)-quad->corners[0].normal[1]};
    fold_under(normal);
    for (int corner = 0; corner < 4; corner++) {
        TerrainVertex *vertex = &back->corners[corner];
        *vertex = quad->corners[(4 - corner) % 4];
        memcpy(vertex->normal, normal, sizeof normal);
        vertex->axes[2].cell ^= FLAG_MIRRORED;
    }
}

static Face facing_of(const PackedQuad *quad) {
    const TerrainVertex *corners = quad->corners;
    bool positive[3] = {corners->normal[0] > 0, corners->normal[1] > 0, corners->normal[0] == 0};
    for (int axis = 0; axis < 3; axis++) {
        int16_t plane = corners[0].axes[axis].offset;
        if (corners[1].axes[axis].offset == plane && corners[2].axes[axis].offset == plane &&
            corners[3].axes[axis].offset == plane)
            return face_along(axis, positive[axis]);
    }
    return FACE_NONE;
}

QuadSpot quad_spot(const PackedQuad *quad) {
    QuadSpot spot = {.facing = (uint8_t)facing_of(quad)};
    for (int axis = 0; axis < 3; axis++) {
        int sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            sum += quad->corners[corner].axes[axis].offset;
            spot.strays |= abs(quad->corners[corner].axes[axis].offset) > OFFSET_UNITS / 2;
        }
        int centre = sum * SPOT_STEPS / (4 * OFFSET_UNITS), half = SPOT_STEPS / 2;
        spot.centre[axis] = (int8_t)(centre < -half ? -half : centre > half ? half : centre);
    }
    return spot;
}
