#include "props/figure.h"

#include "base/array.h"
#include "base/json_read.h"
#include "base/os.h"

#define BOUNCE_SECONDS 1.7

static vec3s read_vector(const json_t *object, const char *key) {
    vec3s vector;
    for (int i = 0; i < 3; i++)
        vector.raw[i] = (float)json_number_value(json_array_get(json_object_get(object, key), i));
    return vector;
}

static FigureLimb read_limb(const json_t *json) {
    FigureLimb limb = {.pivot = read_vector(json, "pivot"),
                       .rest = read_vector(json, "rest"),
                       .swing = read_vector(json, "swing"),
                       .period = (float)json_number_or(json, "period", 1),
                       .phase = (float)json_number_or(json, "phase", 0),
                       .dwell = (float)json_number_or(json, "dwell", 1)};
    const json_t *boxes = json_object_get(json, "boxes");
    for (size_t i = 0; i < json_array_size(boxes); i++) {
        const json_t *entry = json_array_get(boxes, i);
        FigureBox box = {.uv = glms_vec2(read_vector(entry, "uv")),
                         .translucent = json_bool_or(entry, "translucent", false),
                         .glows = json_bool_or(entry, "glows", false)};
        glm_vec3_copy(read_vector(entry, "from").raw, box.box.min);
        glm_vec3_copy(read_vector(entry, "to").raw, box.box.max);
        arrput(limb.boxes, box);
    }
    return limb;
}

Figure figure_load(Arena *arena, const char *data_folder, const char *name, Diags *diags) {
    const char *path = arena_printf(arena, "%s/assets/resources/assets/voxshade/figures/%s.json", data_folder, name);
    Text text = {0};
    json_t *json = os_read_file(path, &text, diags) ? json_read(text_str(&text), path, diags) : NULL;
    Figure figure = {.name = name,
                     .texture = arena_printf(arena, "voxshade:textures/entity/%s.png", name),
                     .glow_texture = arena_printf(arena, "voxshade:textures/entity/%s_glow.png", name),
                     .texture_size = glms_vec2(read_vector(json, "texture_size")),
                     .bounce = (float)json_number_or(json, "bounce", 0)};
    const json_t *limbs = json_object_get(json, "limbs");
    for (size_t i = 0; i < json_array_size(limbs); i++)
        arrput(figure.limbs, read_limb(json_array_get(limbs, i)));
    json_decref(json);
    text_free(&text);
    return figure;
}

void figure_free(Figure *figure) {
    array_each (limb, figure->limbs)
        arrfree(limb->boxes);
    arrfree(figure->limbs);
}

// The top and bottom lie side by side above a band that runs east, north, west, south.
static void add_box(const PropScene *scene, const Figure *figure, const FigureBox *box, const FigurePose *pose) {
    float w = box->box.max[0] - box->box.min[0], h = box->box.max[1] - box->box.min[1];
    float d = box->box.max[2] - box->box.min[2];
    const float areas[FACE_COUNT][4] = {
        [FACE_UP] = {d + w, d, d, 0},
        [FACE_DOWN] = {d + w, 0, d + 2 * w, d},
        [FACE_EAST] = {0, d, d, d + h},
        [FACE_NORTH] = {d, d, d + w, d + h},
        [FACE_WEST] = {d + w, d, 2 * d + w, d + h},
        [FACE_SOUTH] = {2 * d + w, d, 2 * d + 2 * w, d + h},
    };
    for (Face face = 0; face < FACE_COUNT; face++) {
        PropQuad quad = pose->lit;
        quad_set_face(&quad, &box->box, face);
        quad_set_uv(&quad, areas[face][0], areas[face][1], areas[face][2], areas[face][3]);
        vec2s middle = glms_vec2_lerp(quad.uv[0], quad.uv[2], 0.5f);
        for (int i = 0; i < 4; i++) {
            vec2s inside = glms_vec2_lerp(quad.uv[i], middle, 0.004f); // rounding must not reach the next side's texels
            quad.uv[i] = glms_vec2_div(glms_vec2_add(inside, box->uv), figure->texture_size);
        }
        scene_add_solid(scene, quad, &pose->placement);
    }
}

static mat4s swing_limb(const PropScene *scene, const FigureLimb *limb, mat4s body, float phase) {
    static const float slowness[3] = {1, 0.62f, 1}; // so that a head does not trace the same line for ever
    mat4s placement = glms_translate(body, limb->pivot);
    for (int i = 0; i < 3; i++) {
        int axis = (int[]){1, 2, 0}[i];
        float wave = sinf(2 * GLM_PIf * scene_cycle(scene, limb->period * slowness[axis], limb->phase + phase));
        float reach = sinf(GLM_PI_2f * glm_clamp(wave * limb->dwell, -1, 1));
        vec3s about = {{axis == 0, axis == 1, axis == 2}};
        placement = glms_rotate(placement, glm_rad(limb->rest.raw[axis] + limb->swing.raw[axis] * reach), about);
    }
    return glms_translate(placement, glms_vec3_negate(limb->pivot));
}

void figure_add(const PropScene *scene, const Figure *figure, const FigurePose *pose, FigureLayer layer) {
    float stretch = 1 + figure->bounce * sinf(2 * GLM_PIf * scene_cycle(scene, BOUNCE_SECONDS, pose->phase));
    float girth = 1 / sqrtf(stretch);
    mat4s body = glms_scale(pose->placement, (vec3s){{girth / 16, stretch / 16, girth / 16}});
    array_each (limb, figure->limbs) {
        FigurePose limb_pose = {swing_limb(scene, limb, body, pose->phase), pose->lit, 0};
        array_each (box, limb->boxes)
            if (layer == FIGURE_GLOW ? box->glows : box->translucent == (layer == FIGURE_TRANSLUCENT))
                add_box(scene, figure, box, &limb_pose);
    }
}
