#include "props/scene.h"

#include "base/array.h"
#include "base/box.h"

vec3s scene_corner(const PropScene *scene, Cell cell) {
    Point eye = scene->frame->moment.pose.eye;
    return (vec3s){{(float)(cell.x - eye.x), (float)(cell.y - eye.y), (float)(cell.z - eye.z)}};
}

PropQuad scene_lit_quad(const PropScene *scene, Cell cell) {
    WorldSample sample = world_sample(scene->world, cell);
    return (PropQuad){.color = glms_vec4_one(), .block_light = sample.block_light, .sky_light = sample.sky_light};
}

bool scene_reaches(const PropScene *scene, vec3s position) {
    return hypotf(position.x, position.z) < 16.0f * (float)scene->frame->around.distance;
}

bool scene_may_show(const PropScene *scene, vec3s low, vec3s high) {
    for (const vec4s *side = scene->view_planes; side < scene->view_planes + 4; side++) {
        vec4s innermost = {
            {side->x > 0 ? high.x : low.x, side->y > 0 ? high.y : low.y, side->z > 0 ? high.z : low.z, 1}};
        if (glms_vec4_dot(*side, innermost) < 0)
            return false;
    }
    return true;
}

float scene_cycle(const PropScene *scene, double period, double phase) {
    double cycles = scene->frame->moment.seconds / period + phase;
    return (float)(cycles - floor(cycles));
}

// Two lamps from above, over an ambient floor.
static float entity_shade(const PropQuad *quad) {
    const vec3s *corners = quad->corners;
    vec3s normal =
        glms_normalize(glms_cross(glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[3], corners[0])));
    float level = 0.162f * normal.x - 0.566f * normal.z, raised = 0.808f * normal.y;
    return fminf(0.4f + 0.6f * (fmaxf(raised + level, 0) + fmaxf(raised - level, 0)), 1);
}

void scene_add_solid(const PropScene *scene, PropQuad quad, const mat4s *placement) {
    for (int i = 0; i < 4; i++)
        quad.corners[i] = glms_mat4_mulv3(*placement, quad.corners[i], 1);
    // The hand turns with the view, so its shade is softer, or one side of an item would always be dark.
    static const float strengths[DRAW_KIND_COUNT] = {[DRAW_ENTITIES] = 1,
                                                     [DRAW_ENTITIES_TRANSLUCENT] = 1,
                                                     [DRAW_BLOCK_ENTITIES] = 1,
                                                     [DRAW_HAND] = 0.5f,
                                                     [DRAW_HAND_TRANSLUCENT] = 0.5f};
    if (scene->choices->old_lighting) {
        float shade = glm_lerp(1, entity_shade(&quad), strengths[arrlast(scene->batches->batches).kind]);
        quad.color = glms_vec4(glms_vec3_scale(glms_vec3(quad.color), shade), quad.color.w);
    }
    batches_add_quad(scene->batches, &quad);
}

void scene_add_model(const PropScene *scene, const Model *model, const mat4s *placement, PropQuad lit, vec4s tint) {
    for (const Quad *from = model->quads; from < model->quads + model->quad_count; from++) {
        PropQuad quad = lit;
        memcpy(quad.corners, from->position, sizeof quad.corners);
        memcpy(quad.uv, from->uv, sizeof quad.uv);
        quad.color = from->tinted ? tint : lit.color;
        quad.block_light = from->emission > lit.block_light ? from->emission : lit.block_light;
        scene_add_solid(scene, quad, placement);
    }
}

void quad_set_face(PropQuad *quad, const Box *box, Face face) {
    float corners[4][3];
    box_face_corners(box, face, corners);
    memcpy(quad->corners, corners, sizeof corners);
}

void quad_set_uv(PropQuad *quad, float u0, float v0, float u1, float v1) {
    float corners[4][2];
    rectangle_corners((float[]){u0, v0, u1, v1}, corners);
    memcpy(quad->uv, corners, sizeof corners);
}

float cell_random(Cell cell, int draw) {
    int key[4] = {draw, cell.x, cell.y, cell.z};
    uint64_t hash = hash_bytes(HASH_START, key, sizeof key);
    return (float)((hash ^ hash >> 29) * 0x9E3779B97F4A7C15 >> 40) / (1 << 24);
}
