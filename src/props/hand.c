#include "props/hand.h"

#include "base/array.h"

#define GLINT_TEXTURE "textures/misc/enchanted_glint_item.png"

static const char *const GLINTING_PREFIXES[] = {"diamond_", "netherite_", "enchanted_", "nether_star"};

static bool load_picture(Hand *hand, Resources *resources, const char *folder) {
    Str local = name_without_namespace(str_from(hand->name));
    const char *path = arena_printf(&hand->arena, "%.*stextures/%s/%s.png", (int)(local.ptr - hand->name), hand->name,
                                    folder, local.ptr);
    hand->texture = resources_texture(resources, path, MAP_COLOR, &hand->image) ? path : NULL;
    return hand->texture != NULL;
}

// As in the game, what a walker passes through, such as a torch or a flower, is held as its picture.
static Hand take(const Blocks *blocks, Resources *resources, const char *name) {
    Hand hand = {.block = blocks_find(blocks, str_from(name))};
    hand.name = str_copy(&hand.arena, str_from(name));
    if (!load_picture(&hand, resources, "item") && hand.block && !blocks_facts(blocks)[hand.block->default_state].solid)
        load_picture(&hand, resources, "block");
    return hand;
}

bool hand_can_hold(const Blocks *blocks, Resources *resources, const char *name) {
    if (strcmp(name, "none") == 0 || strcmp(name, "empty") == 0)
        return true;
    Hand hand = take(blocks, resources, name);
    bool drawable = hand.block || hand.texture;
    hand_free(&hand);
    return drawable;
}

void hand_free(Hand *hand) {
    figure_free(&hand->arm);
    image_free(&hand->image);
    arena_free(&hand->arena);
    *hand = (Hand){0};
}

static void add_arm(const PropScene *scene, const Hand *hand, PropQuad lit) {
    mat4s placement = glms_rotate_y(glms_translate_make((vec3s){{0.64f, -0.6f, -0.72f}}), glm_rad(45));
    placement = glms_rotate_z(glms_translate(placement, (vec3s){{-1, 3.6f, 3.5f}}), glm_rad(120));
    placement = glms_rotate_y(glms_rotate_x(placement, glm_rad(200)), glm_rad(-135));
    batches_begin(scene->batches, &(Batch){DRAW_HAND, RENDER_STAGE_HAND_SOLID, .texture = hand->arm.texture});
    figure_add(scene, &hand->arm, &(FigurePose){glms_translate_x(placement, 5.6f), lit, 0}, FIGURE_BODY);
}

// Of a unit cube, about its middle.
static mat4s in_palm(vec3s shift, float yaw, float roll, float scale) {
    mat4s placement = glms_translate_make(glms_vec3_add((vec3s){{0.56f, -0.52f, -0.72f}}, shift));
    placement = glms_scale_uni(glms_rotate_z(glms_rotate_y(placement, glm_rad(yaw)), glm_rad(roll)), scale);
    return glms_translate(placement, glms_vec3_broadcast(-0.5f));
}

static vec4s held_tint(const PropScene *scene, const Hand *hand) {
    if (!hand->block || (hand->texture && strstr(hand->texture, "/item/")))
        return glms_vec4_one();
    const StateFacts *facts = &blocks_facts(scene->blocks)[hand->block->default_state];
    return color_from_rgb(resources_tint(scene->resources, facts, BIOME_PLAINS));
}

static void add_block(const PropScene *scene, const Hand *hand, PropQuad lit) {
    const StateModel *look = resources_model(scene->resources, hand->block->default_state);
    const Model *first = look->part_count ? look->parts[0].models : &look->block_entity;
    Batch batch = {DRAW_HAND, RENDER_STAGE_HAND_SOLID, TEXTURE_BLOCK_ATLAS, .item = hand->name};
    if (first->quad_count && first->quads[first->quad_count - 1].layer == LAYER_TRANSLUCENT)
        batch = (Batch){DRAW_HAND_TRANSLUCENT, RENDER_STAGE_HAND_TRANSLUCENT, TEXTURE_BLOCK_ATLAS, BLENDING_TRANSLUCENT,
                        .item = hand->name};
    batches_begin(scene->batches, &batch);
    mat4s placement = in_palm(glms_vec3_zero(), 45, 0, 0.4f);
    for (int i = 0; i < look->part_count; i++)
        scene_add_model(scene, look->parts[i].models, &placement, lit, held_tint(scene, hand));
    scene_add_model(scene, &look->block_entity, &placement, lit, lit.color);
}

// Of the first frame, if the picture is a strip of them.
static bool is_drawn(const Image *image, int x, int y) {
    return x >= 0 && y >= 0 && x < image->width && y < image->width && y < image->height &&
           image_at(image, x, y)[3] > 0;
}

// A plate one sixteenth thick, with a rim along the picture's outline.
static void add_plate(const PropScene *scene, const Image *image, PropQuad quad) {
    mat4s placement = in_palm(glms_vec3_divs((vec3s){{1.13f, 3.2f, 1.13f}}, 16), -90, 25, 0.68f);
    float texel = 1 / (float)image->width, texel_v = 1 / (float)image->height, bottom = texel_v / texel;
    Box box = {{0, 0, 7.5f / 16}, {1, 1, 8.5f / 16}};
    for (Face face = FACE_NORTH; face <= FACE_SOUTH; face++) {
        quad_set_face(&quad, &box, face);
        quad_set_uv(&quad, face == FACE_NORTH, 0, face == FACE_SOUTH, bottom);
        scene_add_solid(scene, quad, &placement);
    }
    for (int i = 0; i < image->width * image->width; i++) {
        int x = i % image->width, y = i / image->width;
        box.max[0] = (box.min[0] = (float)x * texel) + texel;
        box.min[1] = (box.max[1] = 1 - (float)y * texel) - texel;
        for (Face face = 0; face < FACE_COUNT && is_drawn(image, x, y); face++) {
            Cell beside = cell_step((Cell){x, -y, 0}, face);
            if (is_drawn(image, beside.x, -beside.y))
                continue;
            quad_set_face(&quad, &box, face);
            quad_set_uv(&quad, ((float)x + 0.1f) * texel, ((float)y + 0.1f) * texel_v, ((float)x + 0.9f) * texel,
                        ((float)y + 0.9f) * texel_v);
            scene_add_solid(scene, quad, &placement);
        }
    }
}

// The last batch once more, under a texture that slides across it.
static void add_glint(const PropScene *scene) {
    Batch item = arrlast(scene->batches->batches);
    vec2s slide = {{-scene_cycle(scene, 27.5, 0), scene_cycle(scene, 7.5, 0)}};
    batches_begin(scene->batches, &(Batch){DRAW_GLINT, item.stage, GLINT_TEXTURE, BLENDING_GLINT, .keeps_depth = true,
                                           .decal = true, .item = item.item});
    for (int i = 0; i < item.quad_count; i++) {
        PropQuad quad = {.color = glms_vec4_one(), .block_light = 15, .sky_light = 15};
        for (int corner = 0; corner < 4; corner++) {
            const PropVertex *vertex = &scene->batches->vertices[4 * (item.first_quad + i) + corner];
            quad.corners[corner] = vertex->position;
            quad.uv[corner] = glms_vec2_muladds(glms_vec2_rotate(vertex->uv, glm_rad(10)), 0.25f, slide);
        }
        batches_add_quad(scene->batches, &quad);
    }
}

static void add_item(const PropScene *scene, const Hand *hand, PropQuad lit) {
    batches_begin(scene->batches, &(Batch){DRAW_HAND, RENDER_STAGE_HAND_SOLID, hand->texture, .item = hand->name});
    lit.color = held_tint(scene, hand);
    add_plate(scene, &hand->image, lit);
    for (size_t i = 0; i < COUNT_OF(GLINTING_PREFIXES); i++)
        if (str_starts(name_without_namespace(str_from(hand->name)), GLINTING_PREFIXES[i]))
            add_glint(scene);
}

void props_add_hand(const PropScene *scene, Hand *hand, const char *data_folder, Diags *diags) {
    const char *name = scene->frame->moment.hand;
    if (!name || strcmp(name, "none") == 0)
        return;
    if (!str_is(str_from(hand->name), name)) {
        hand_free(hand);
        *hand = take(scene->blocks, scene->resources, name);
        if (!hand->texture && !hand->block)
            hand->arm = figure_load(&hand->arena, data_folder, "arm", diags);
    }
    PropQuad lit = scene_lit_quad(scene, cell_at(scene->frame->moment.pose.eye));
    if (hand->texture)
        add_item(scene, hand, lit);
    else if (hand->block)
        add_block(scene, hand, lit);
    else
        add_arm(scene, hand, lit);
}
