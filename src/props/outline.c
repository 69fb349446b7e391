#include "props/outline.h"

#define LINE_PIXELS 2.5f
#define TOWARDS_EYE (1 - 1.0f / 256) // keeps the lines clear of the block's own faces

static void add_line(const PropScene *scene, vec3s start, vec3s end) {
    const Frame *frame = scene->frame;
    vec3s direction = glms_normalize(glms_vec3_sub(end, start));
    vec3s sideways = glms_normalize(glms_cross(direction, start));
    float half_width = LINE_PIXELS / frame->uniforms.gbufferProjection.m11 / (float)frame->moment.height;
    PropQuad quad = {.color = {{0, 0, 0, 0.4f}}, .block_light = 15, .sky_light = 15};
    for (int i = 0; i < 4; i++) {
        vec3s point = i < 2 ? start : end;
        float depth = fabsf(glms_mat4_mulv3(frame->uniforms.gbufferModelView, point, 1).z);
        vec3s widened = glms_vec3_muladds(sideways, (i % 2 ? -half_width : half_width) * depth, point);
        quad.corners[i] = scene->choices->widens_lines ? point : glms_vec3_scale(widened, TOWARDS_EYE);
    }
    PropVertex *vertices = batches_add_quad(scene->batches, &quad);
    for (int i = 0; i < 4; i++)
        for (int axis = 0; axis < 3; axis++)
            vertices[i].normal[axis] = (int8_t)lrintf(127 * direction.raw[axis]);
}

static void add_edges(const PropScene *scene, vec3s corner, const Box *box) {
    for (int edge = 0; edge < 12; edge++) {
        int along = edge / 4, first = (along + 1) % 3, second = (along + 2) % 3;
        vec3s start = corner;
        start.raw[first] += (edge & 1 ? box->max : box->min)[first];
        start.raw[second] += (edge & 2 ? box->max : box->min)[second];
        vec3s end = start;
        start.raw[along] += box->min[along];
        end.raw[along] += box->max[along];
        add_line(scene, start, end);
    }
}

static void enclose_model(const Model *model, Box *bounds) {
    for (int i = 0; i < model->quad_count * 4; i++) {
        for (int axis = 0; axis < 3; axis++) {
            float place = glm_clamp_zo(model->quads[i / 4].position[i % 4][axis]);
            bounds->min[axis] = fminf(bounds->min[axis], place);
            bounds->max[axis] = fmaxf(bounds->max[axis], place);
        }
    }
}

void props_add_outline(const PropScene *scene) {
    Cell target = scene->frame->moment.target;
    const StateModel *look = resources_model(scene->resources, world_sample(scene->world, target).state);
    Box bounds = {{1, 1, 1}, {0, 0, 0}};
    for (int i = 0; i < look->part_count; i++)
        enclose_model(model_choose(&look->parts[i], target), &bounds);
    enclose_model(&look->block_entity, &bounds);
    if (bounds.min[0] > bounds.max[0])
        return;
    batches_begin(scene->batches,
                  &(Batch){DRAW_OUTLINE, RENDER_STAGE_OUTLINE, .blending = BLENDING_TRANSLUCENT, .two_sided = true});
    add_edges(scene, scene_corner(scene, target), &bounds);
}
