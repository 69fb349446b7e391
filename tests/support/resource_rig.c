#include "support/resource_rig.h"

#include "base/os.h"

static const char *file_name(ResourceRig *rig, const char *path) {
    Str pack, rest;
    str_cut(str_from(path), '/', &pack, &rest);
    return arena_printf(&rig->scratch.arena, "%.*s%s/assets/minecraft/%s", STR_ARG(pack),
                        str_is(pack, "base") ? "/assets/resources" : "", rest.ptr);
}

void rig_text(ResourceRig *rig, const char *path, const char *text) {
    char *json = str_copy(&rig->scratch.arena, str_from(text));
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    scratch_write(&rig->scratch, file_name(rig, path), json);
}

void rig_image(ResourceRig *rig, const char *path, Image image) {
    assert_true(image_save_png(&image, scratch_path(&rig->scratch, file_name(rig, path)), rig->diags));
    image_free(&image);
}

void rig_fill(Image *image, int x, int y, int width, int height, uint32_t color) {
    for (int i = 0; i < width * height * 4; i++)
        image_at(image, x + i / 4 % width, y + i / 4 / width)[i % 4] = (uint8_t)(color >> (24 - 8 * (i % 4)));
}

Image rig_flat(int width, int height, uint32_t color) {
    Image image = image_create(width, height);
    rig_fill(&image, 0, 0, width, height, color);
    return image;
}

void rig_cube(ResourceRig *rig, const char *pack, const char *name) {
    Arena *arena = &rig->scratch.arena;
    rig_text(rig, arena_printf(arena, "%s/blockstates/%s.json", pack, name),
             arena_printf(arena, "{'variants': {'': {'model': 'minecraft:block/%s'}}}", name));
    rig_text(rig, arena_printf(arena, "%s/models/block/%s.json", pack, name),
             arena_printf(arena, "{'parent': 'block/cube', 'textures': {'all': 'block/%s'}}", name));
}

ResourceRig rig_create(void) {
    ResourceRig rig = {.scratch = scratch_create(), .diags = diags_create()};
    rig.blocks = blocks_load(VOXSHADE_SOURCE_DIR, rig.diags);
    assert_non_null(rig.blocks);
    rig_text(&rig, "base/models/block/cube.json",
             "{'elements': [{'from': [0, 0, 0], 'to': [16, 16, 16], 'faces': {"
             "'down': {'texture': '#all', 'cullface': 'down'}, 'up': {'texture': '#all', 'cullface': 'up'},"
             "'north': {'texture': '#all', 'cullface': 'north'}, 'south': {'texture': '#all', 'cullface': 'south'},"
             "'west': {'texture': '#all', 'cullface': 'west'}, 'east': {'texture': '#all', 'cullface': 'east'}}}]}");
    rig_cube(&rig, "base", "stone");
    rig_image(&rig, "base/textures/block/stone.png", rig_flat(16, 16, RIG_GREY));
    return rig;
}

void rig_destroy(ResourceRig *rig) {
    resources_destroy(rig->resources);
    blocks_destroy(rig->blocks);
    diags_destroy(rig->diags);
    scratch_destroy(&rig->scratch);
}

void rig_load(ResourceRig *rig) {
    const char *packs[] = {scratch_path(&rig->scratch, "user"), scratch_path(&rig->scratch, "top")};
    size_t count = (os_file_info(packs[0]).kind != FILE_MISSING) + (os_file_info(packs[1]).kind != FILE_MISSING);
    resources_destroy(rig->resources);
    rig->resources = resources_load(
        &(ResourceParams){scratch_path(&rig->scratch, "base"), packs, count, rig->blocks, .diags = rig->diags});
    assert_non_null(rig->resources);
}

const StateModel *rig_state(ResourceRig *rig, const char *state) {
    return resources_model(rig->resources, blocks_parse(rig->blocks, str_from(state)));
}

const Model *rig_model(ResourceRig *rig, const char *state) {
    const StateModel *model = rig_state(rig, state);
    assert_true(model->part_count > 0);
    return model->parts[0].models;
}

uint32_t rig_pixel(const Image *image, int x, int y) {
    const uint8_t *texel = image_at(image, x, y);
    return (uint32_t)texel[0] << 24 | texel[1] << 16 | texel[2] << 8 | texel[3];
}

static uint32_t color_between(ResourceRig *rig, Sprite area, TextureMap map, int level) {
    const Image *page = &resources_atlas(rig->resources, map)->levels[level];
    return rig_pixel(page, (int)((area.u0 + area.u1) / 2 * page->width), (int)((area.v0 + area.v1) / 2 * page->height));
}

uint32_t rig_sprite_color(ResourceRig *rig, const char *id, TextureMap map, int level) {
    return color_between(rig, resources_sprite(rig->resources, id), map, level);
}

uint32_t rig_quad_color(ResourceRig *rig, const Quad *quad) {
    return color_between(rig, (Sprite){quad->uv[0][0], quad->uv[0][1], quad->uv[2][0], quad->uv[2][1]}, MAP_COLOR, 0);
}
