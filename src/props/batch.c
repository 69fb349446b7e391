#include "props/batch.h"

#include "base/array.h"

#include <cglm/struct.h>

void batches_begin(Batches *batches, const Batch *batch) {
    arrput(batches->batches, *batch);
    arrlast(batches->batches).first_quad = (int)(arrlen(batches->vertices) / 4);
    arrlast(batches->batches).quad_count = 0;
}

static void pack_direction(int8_t packed[4], vec4s direction) {
    for (int i = 0; i < 4; i++)
        packed[i] = (int8_t)lrintf(127 * direction.raw[i]);
}

// Along growing u; w says on which side of it v grows.
static vec4s quad_tangent(const PropQuad *quad, vec3s normal) {
    vec3s edge1 = glms_vec3_sub(quad->corners[1], quad->corners[0]);
    vec3s edge2 = glms_vec3_sub(quad->corners[2], quad->corners[0]);
    vec2s uv1 = glms_vec2_sub(quad->uv[1], quad->uv[0]), uv2 = glms_vec2_sub(quad->uv[2], quad->uv[0]);
    float area = glms_vec2_cross(uv1, uv2);
    if (area == 0)
        return glms_vec4(glms_normalize(edge1), 1);
    vec3s along_u = glms_vec3_divs(glms_vec3_sub(glms_vec3_scale(edge1, uv2.y), glms_vec3_scale(edge2, uv1.y)), area);
    vec3s along_v = glms_vec3_divs(glms_vec3_sub(glms_vec3_scale(edge2, uv1.x), glms_vec3_scale(edge1, uv2.x)), area);
    return glms_vec4(glms_normalize(along_u), glms_dot(along_v, glms_cross(along_u, normal)) < 0 ? -1 : 1);
}

PropVertex *batches_add_quad(Batches *batches, const PropQuad *quad) {
    const vec3s *corners = quad->corners;
    vec3s normal =
        glms_normalize(glms_cross(glms_vec3_sub(corners[2], corners[0]), glms_vec3_sub(corners[3], corners[1])));
    PropVertex shared = {.light = {(uint8_t)(16 * quad->block_light), (uint8_t)(16 * quad->sky_light)}};
    pack_direction(shared.normal, glms_vec4(normal, 0));
    pack_direction(shared.tangent, quad_tangent(quad, normal));
    for (int i = 0; i < 4; i++) {
        shared.color[i] = (uint8_t)lrintf(255 * glm_clamp_zo(quad->color.raw[i]));
        shared.mid_uv = glms_vec2_muladds(quad->uv[i], 0.25f, shared.mid_uv);
    }

    PropVertex *vertices = arraddnptr(batches->vertices, 4);
    for (int i = 0; i < 4; i++) {
        vertices[i] = shared;
        vertices[i].position = corners[i];
        vertices[i].uv = quad->uv[i];
    }
    arrlast(batches->batches).quad_count++;
    return vertices;
}

// The margin allows for packs that move vertices a little.
static bool is_outside(const PropVertex quad[4], const vec4s planes[4]) {
    for (int side = 0; side < 4; side++) {
        int outside = 0;
        for (int i = 0; i < 4; i++)
            outside += glms_vec4_dot(planes[side], glms_vec4(quad[i].position, 1)) < -1;
        if (outside == 4)
            return true;
    }
    return false;
}

void batches_mark_unseen(Batches *batches, const vec4s planes[4]) {
    array_each (batch, batches->batches) {
        batch->unseen = batch->stage == RENDER_STAGE_ENTITIES || batch->stage == RENDER_STAGE_BLOCK_ENTITIES ||
                        batch->stage == RENDER_STAGE_PARTICLES;
        for (int i = 0; i < batch->quad_count && batch->unseen; i++)
            batch->unseen = is_outside(&batches->vertices[4 * (batch->first_quad + i)], planes);
    }
}

void batches_clear(Batches *batches) {
    array_clear(batches->vertices);
    array_clear(batches->batches);
}

void batches_free(Batches *batches) {
    arrfree(batches->vertices);
    arrfree(batches->batches);
}
