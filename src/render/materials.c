#include "render/materials.h"

#include "base/array.h"
#include "gl/texture.h"
#include "props/batch.h"

static const uint8_t NEUTRAL[MAP_COUNT][4] = {{255, 255, 255, 255}, {127, 127, 255, 255}, {0, 0, 0, 0}};

typedef struct {
    const char *path;
    TextureMap map;
    MaterialTexture texture;
} LooseTexture;

struct Materials {
    Resources *resources;
    Arena arena;
    int64_t tick;
    MaterialTexture atlases[MAP_COUNT];
    LooseTexture *loose;
};

Materials *materials_create(Resources *resources) {
    Materials *materials = MEM_NEW(Materials);
    materials->resources = resources;
    return materials;
}

void materials_destroy(Materials *materials) {
    if (!materials)
        return;
    for (TextureMap map = 0; map < MAP_COUNT; map++)
        glDeleteTextures(1, &materials->atlases[map].texture);
    array_each (loose, materials->loose)
        glDeleteTextures(1, &loose->texture.texture);
    arrfree(materials->loose);
    arena_free(&materials->arena);
    free(materials);
}

static void upload_patch(void *context, int x, int y, const Atlas *pixels) {
    (void)context;
    for (int level = 0; level < pixels->level_count; level++) {
        const Image *image = &pixels->levels[level];
        glTexSubImage2D(GL_TEXTURE_2D, level, x >> level, y >> level, image->width, image->height, GL_RGBA,
                        GL_UNSIGNED_BYTE, image->pixels);
    }
}

static void animate_atlas(Materials *materials, TextureMap map, int64_t from, int64_t to) {
    glBindTexture(GL_TEXTURE_2D, materials->atlases[map].texture);
    resources_animate(materials->resources, map, from, to, upload_patch, NULL);
}

static void upload_atlas(Materials *materials, TextureMap map) {
    const Atlas *atlas = resources_atlas(materials->resources, map);
    const Image *base = &atlas->levels[0];
    materials->atlases[map] =
        (MaterialTexture){gl_texture_from_image(base, false, true), base->width, base->height, true};
    for (int level = 1; level < atlas->level_count; level++) {
        const Image *image = &atlas->levels[level];
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, image->width, image->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image->pixels);
    }
    // LabPBR's specular channels hold codes, which must not be blended between levels.
    bool coded = map == MAP_SPECULAR && resources_use_labpbr(materials->resources);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, coded ? GL_NEAREST_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, atlas->level_count - 1);
    animate_atlas(materials, map, 0, materials->tick);
}

static MaterialTexture upload_loose(Materials *materials, const char *path, TextureMap map) {
    Image image;
    bool found = *path && resources_texture(materials->resources, path, map, &image);
    if (!found) {
        image = image_create(1, 1);
        memcpy(image.pixels, NEUTRAL[map], 4);
    }
    MaterialTexture texture = {gl_texture_from_image(&image, false, true), image.width, image.height, found};
    image_free(&image);
    return texture;
}

MaterialTexture materials_texture(Materials *materials, const char *path, TextureMap map) {
    path = path ? path : "";
    if (strcmp(path, TEXTURE_BLOCK_ATLAS) == 0) {
        if (!materials->atlases[map].texture)
            upload_atlas(materials, map);
        return materials->atlases[map];
    }
    array_each (loose, materials->loose)
        if (loose->map == map && strcmp(loose->path, path) == 0)
            return loose->texture;
    LooseTexture loose = {str_copy(&materials->arena, str_from(path)), map, upload_loose(materials, path, map)};
    arrput(materials->loose, loose);
    return loose.texture;
}

void materials_animate(Materials *materials, int64_t tick) {
    for (TextureMap map = 0; map < MAP_COUNT; map++)
        if (materials->atlases[map].texture && tick != materials->tick)
            animate_atlas(materials, map, materials->tick, tick);
    materials->tick = tick;
}
