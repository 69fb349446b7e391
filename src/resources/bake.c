#include "resources/bake.h"

#include "base/array.h"
#include "base/box.h"

#include <cglm/cglm.h>

#define COORDINATE_LIMIT 64.0 // in sixteenths; the game stops at -16..32
#define SNAP 1e-5f

typedef struct {
    const BlockAtlas *atlas;
    Placement placement;
    mat3 turn;
    bool smooth;
    int covered_faces; // a bit for each Face that already has a whole side
    Quad **quads;
} Baker;

typedef struct {
    Box box;
    mat3 turn;
    vec3 origin;
    bool shaded;
    int emission;
} Element;

typedef struct {
    Face face, cull_face;
    float uv[4][2]; // 0..1 across the sprite
    const AtlasSprite *sprite;
    bool tinted, force_translucent;
} ElementFace;

static Face face_named(const char *name) {
    return strcmp(name, "bottom") == 0 ? FACE_DOWN : block_side_named(str_from(name));
}

// Takes the rounding error of quarter turns off values that are meant to lie on the grid.
static float snap(float value) {
    float nearest = roundf(value * 256) / 256;
    return fabsf(value - nearest) < SNAP ? nearest + 0.0f : value;
}

static void read_sixteenths(const json_t *array, float *out, size_t count) {
    for (size_t i = 0; i < count && i < json_array_size(array); i++)
        out[i] =
            (float)fmin(fmax(json_as_number(json_array_get(array, i), 0), -COORDINATE_LIMIT), COORDINATE_LIMIT) / 16;
}

// Right-handed, about x, then y, then z.
static void make_turn(const float degrees[3], float sign, mat3 out) {
    mat4 turn;
    glm_euler_zyx((vec3){glm_rad(sign * degrees[0]), glm_rad(sign * degrees[1]), glm_rad(sign * degrees[2])}, turn);
    glm_mat4_pick3(turn, out);
}

static void turn_about(mat3 turn, vec3 origin, vec3 point) {
    glm_vec3_sub(point, origin, point);
    glm_mat3_mulv(turn, point, point);
    for (int axis = 0; axis < 3; axis++)
        point[axis] = snap(point[axis] + origin[axis]);
}

static void read_rotation(const json_t *rotation, Element *element) {
    static const char *const axes[3] = {"x", "y", "z"};
    float degrees[3];
    for (int axis = 0; axis < 3; axis++) {
        bool named = str_is_nocase(str_from(json_string_or(rotation, "axis", "")), axes[axis]);
        degrees[axis] = (float)fmod(json_number_or(rotation, named ? "angle" : axes[axis], 0), 360);
    }
    make_turn(degrees, 1, element->turn);
    glm_vec3_fill(element->origin, 0.5f);
    read_sixteenths(json_object_get(rotation, "origin"), element->origin, 3);
    // Each axis is stretched until it spans the block again.
    for (int axis = 0; axis < 3 && json_bool_or(rotation, "rescale", false); axis++) {
        vec3 lengths;
        glm_vec3_abs(element->turn[axis], lengths);
        glm_vec3_divs(element->turn[axis], glm_vec3_max(lengths), element->turn[axis]);
    }
}

// Where a point of the block falls on a texture that covers this side.
static void project(Face face, const float point[3], float uv[2]) {
    const FaceAxes *axes = face_axes(face);
    uv[0] = uv[1] = 0.5f;
    for (int axis = 0; axis < 3; axis++) {
        uv[0] += axes->right[axis] * (point[axis] - 0.5f);
        uv[1] += axes->down[axis] * (point[axis] - 0.5f);
    }
}

static void default_rectangle(const Box *box, Face face, float rectangle[4]) {
    float corners[4][3];
    box_face_corners(box, face, corners);
    project(face, corners[0], rectangle);
    project(face, corners[2], rectangle + 2);
}

static Face turn_face(Baker *baker, Face face) {
    vec3 normal;
    glm_mat3_mulv(baker->turn, (float *)face_axes(face)->normal, normal);
    return face_nearest(normal);
}

// Moves a texture coordinate with the block, so that the texture itself stays put in the world.
static void lock_uv(Baker *baker, Face face, float uv[2]) {
    const FaceAxes *axes = face_axes(face);
    vec3 point;
    for (int axis = 0; axis < 3; axis++)
        point[axis] = 0.5f + axes->right[axis] * (uv[0] - 0.5f) + axes->down[axis] * (uv[1] - 0.5f);
    turn_about(baker->turn, (vec3){0.5f, 0.5f, 0.5f}, point);
    project(turn_face(baker, face), point, uv);
}

static Layer choose_layer(Baker *baker, const ElementFace *face, const Quad *quad, float area) {
    if (baker->placement.layers == LAYERS_CUTOUT)
        return LAYER_CUTOUT;
    if (baker->placement.layers == LAYERS_OPAQUE_CUBE && area > 1 - SNAP && quad->cull_face == quad->face &&
        !(baker->covered_faces & 1 << quad->face)) {
        baker->covered_faces |= 1 << quad->face;
        return LAYER_SOLID;
    }
    Layer layer = atlas_layer(baker->atlas, face->sprite, face->uv[0], face->uv[2]);
    return face->force_translucent ? LAYER_TRANSLUCENT : layer;
}

static void add_quad(Baker *baker, Element *element, ElementFace *face) {
    Quad quad = {.cull_face = face->cull_face == FACE_NONE ? FACE_NONE : (uint8_t)turn_face(baker, face->cull_face),
                 .emission = (uint8_t)element->emission,
                 .tinted = face->tinted,
                 .shaded = element->shaded,
                 .smooth = baker->smooth};
    Sprite bounds = atlas_bounds(baker->atlas, face->sprite);
    box_face_corners(&element->box, face->face, quad.position);
    for (int i = 0; i < 4; i++) {
        turn_about(element->turn, element->origin, quad.position[i]);
        turn_about(baker->turn, (vec3){0.5f, 0.5f, 0.5f}, quad.position[i]);
        if (baker->placement.uvlock)
            lock_uv(baker, face->face, face->uv[i]);
        quad.uv[i][0] = glm_lerpc(bounds.u0, bounds.u1, face->uv[i][0]);
        quad.uv[i][1] = glm_lerpc(bounds.v0, bounds.v1, face->uv[i][1]);
    }
    vec3 down, right, normal;
    glm_vec3_sub(quad.position[1], quad.position[0], down);
    glm_vec3_sub(quad.position[3], quad.position[0], right);
    glm_vec3_cross(down, right, normal);
    float area = glm_vec3_norm(normal);
    if (area == 0)
        return;
    quad.face = (uint8_t)face_nearest(normal);
    quad.layer = (uint8_t)choose_layer(baker, face, &quad, area);
    arrput(*baker->quads, quad);
}

static void read_uv(const json_t *json, const Box *box, ElementFace *face) {
    float rectangle[4], corners[4][2];
    default_rectangle(box, face->face, rectangle);
    read_sixteenths(json_object_get(json, "uv"), rectangle, 4);
    rectangle_corners(rectangle, corners);
    int quarters = json_int_within(json, "rotation", 0, -360, 360) / 90 + 4;
    for (int i = 0; i < 4; i++)
        glm_vec2_copy(corners[(i + quarters) % 4], face->uv[i]);
}

static bool bake_face(Baker *baker, const ModelSource *model, Element *element, Face side, const json_t *json) {
    ModelTexture texture = model_texture(model, model_name(json_object_get(json, "texture")));
    // Model editors leave "#missing" on faces that cannot be seen.
    if (!texture.id)
        texture = model_texture(model, "particle");
    const AtlasSprite *skin = baker->placement.skin;
    ElementFace face = {.face = side,
                        .cull_face = face_named(model_name(json_object_get(json, "cullface"))),
                        .sprite = skin         ? skin
                                  : texture.id ? atlas_find(baker->atlas, str_from(texture.id))
                                               : NULL,
                        .tinted = json_number_or(json, "tintindex", -1) >= 0,
                        .force_translucent = texture.force_translucent && !skin};
    if (!face.sprite)
        face.sprite = baker->placement.fallback;
    if (!face.sprite)
        return false;
    read_uv(json, &element->box, &face);
    add_quad(baker, element, &face);
    return true;
}

static bool bake_element(Baker *baker, const ModelSource *model, const json_t *json) {
    Element element = {.shaded = json_bool_or(json, "shade", !json_object_get(json, "shade_direction_override")),
                       .emission = json_int_within(json, "light_emission", 0, 0, 15)};
    read_sixteenths(json_object_get(json, "from"), element.box.min, 3);
    read_sixteenths(json_object_get(json, "to"), element.box.max, 3);
    read_rotation(json_object_get(json, "rotation"), &element);
    for (Face side = 0; side < FACE_COUNT; side++) {
        const json_t *face = json_object_get(json_object_get(json, "faces"), block_side_name(side));
        if (json_is_object(face) && !bake_face(baker, model, &element, side, face))
            return false;
    }
    return true;
}

bool bake_model(const BlockAtlas *atlas, const ModelSource *model, const Placement *placement, Quad **quads) {
    const json_t *elements = model_member(model, "elements");
    Baker baker = {.atlas = atlas,
                   .placement = *placement,
                   .smooth = json_as_bool(model_member(model, "ambientocclusion"), true),
                   .quads = quads};
    make_turn(placement->degrees, -1, baker.turn);
    for (size_t i = 0; i < json_array_size(elements); i++)
        if (!bake_element(&baker, model, json_array_get(elements, i)))
            return false;
    return true;
}

void bake_box(const BlockAtlas *atlas, const Box *box, const AtlasSprite *const sprites[FACE_COUNT], LayerRule layers,
              Quad **quads) {
    Baker baker = {
        .atlas = atlas, .placement.layers = layers, .turn = GLM_MAT3_IDENTITY_INIT, .smooth = true, .quads = quads};
    Element element = {.box = *box, .turn = GLM_MAT3_IDENTITY_INIT, .shaded = true};
    for (Face side = 0; side < FACE_COUNT; side++) {
        int axis = face_axis(side);
        bool on_boundary = face_is_positive(side) ? box->max[axis] == 1 : box->min[axis] == 0;
        ElementFace face = {.face = side, .cull_face = on_boundary ? side : FACE_NONE, .sprite = sprites[side]};
        read_uv(NULL, box, &face);
        add_quad(&baker, &element, &face);
    }
}
