#include "resources/atlas.h"

#include "base/array.h"
#include "resources/atlas_sources.h"
#include "resources/mipmap.h"

#include <math.h>
#include <stb_rect_pack.h>
#include <stdlib.h>

enum {
    SPRITE_LIMIT = 1 << 16,
    MEGAPIXEL_LIMIT = 2048,          // of all the files of one map
    PARALLEL_PIXEL_LIMIT = 16 << 20, // larger files are decoded one at a time, for their memory
    SPRITE_SIDE_LIMIT = 2048,
    LAYER_SAMPLE_LIMIT = 32, // a side
};
#define EDGE_INSET (1.0f / 32768)

static int compare_sprites(const void *left, const void *right) {
    const AtlasSprite *a = *(AtlasSprite *const *)left, *b = *(AtlasSprite *const *)right;
    if (a->height != b->height)
        return b->height - a->height;
    if (a->width != b->width)
        return b->width - a->width;
    return strcmp(a->file ? a->file->name : "", b->file ? b->file->name : "");
}

// One at a time, because the packer's own sort leaves the order of equal sizes to the C library.
static bool place_sprites(BlockAtlas *atlas) {
    stbrp_node nodes[IMAGE_SIDE_LIMIT / SPRITE_GRID];
    stbrp_context packer;
    int columns = atlas->width / SPRITE_GRID;
    stbrp_init_target(&packer, columns, atlas->height / SPRITE_GRID, nodes, columns);
    array_each (sprite, atlas->sprites) {
        stbrp_rect place = {.w = (*sprite)->width / SPRITE_GRID, .h = (*sprite)->height / SPRITE_GRID};
        if (!stbrp_pack_rects(&packer, &place, 1))
            return false;
        (*sprite)->x = place.x * SPRITE_GRID;
        (*sprite)->y = place.y * SPRITE_GRID;
    }
    return true;
}

// Takes the smallest page, in powers of two, that holds them all.
static bool fit_sprites(BlockAtlas *atlas) {
    int64_t area = 0;
    array_each (sprite, atlas->sprites)
        area += (*sprite)->width * (*sprite)->height;
    qsort(atlas->sprites, arrlenu(atlas->sprites), sizeof *atlas->sprites, compare_sprites);
    atlas->width = atlas->height = SPRITE_GRID;
    while (atlas->width * atlas->height <= IMAGE_PIXEL_LIMIT) {
        if (atlas->width * atlas->height >= area && place_sprites(atlas))
            return true;
        *(atlas->width > atlas->height ? &atlas->height : &atlas->width) *= 2;
    }
    return false;
}

// Returns whether any was larger.
static bool shrink_sprites(BlockAtlas *atlas, int side) {
    bool shrunk = false;
    array_each (sprite, atlas->sprites) {
        shrunk |= (*sprite)->width > side || (*sprite)->height > side;
        (*sprite)->width = (*sprite)->width < side ? (*sprite)->width : side;
        (*sprite)->height = (*sprite)->height < side ? (*sprite)->height : side;
    }
    return shrunk;
}

static void lay_out(BlockAtlas *atlas) {
    int side = SPRITE_SIDE_LIMIT;
    bool shrunk = shrink_sprites(atlas, side);
    while (!fit_sprites(atlas)) {
        side /= 2;
        shrunk |= shrink_sprites(atlas, side);
    }
    if (shrunk)
        diag_warning(atlas->stack->diags, "atlas-reduced", NOWHERE,
                     "block textures are reduced to at most %dx%d to fit the atlas", side, side);
}

typedef struct {
    BlockAtlas *atlas;
    TextureMap map;
    bool too_large; // its files are not to be decoded
} Painting;

static void measure_job(void *context, size_t index) {
    const Painting *painting = context;
    sprite_measure(painting->atlas->stack, painting->atlas->sprites[index], painting->map);
}

// False if the map is too large.
static bool measure(Painting *painting) {
    jobs_for(painting->atlas->jobs, arrlenu(painting->atlas->sprites), measure_job, painting);
    int64_t pixels = 0;
    array_each (sprite, painting->atlas->sprites)
        pixels += (*sprite)->file_pixels;
    painting->too_large = pixels > (int64_t)MEGAPIXEL_LIMIT << 20;
    return !painting->too_large;
}

static void paint_sprite(const Painting *painting, AtlasSprite *sprite) {
    Atlas pixels = sprite_load(painting->atlas->stack, sprite, painting->map, painting->too_large);
    for (int level = 0; level < pixels.level_count; level++) {
        const Image *from = &pixels.levels[level], *page = &painting->atlas->maps[painting->map].levels[level];
        for (int y = 0; y < from->height; y++)
            memcpy(image_at(page, sprite->x >> level, (sprite->y >> level) + y), image_at(from, 0, y),
                   4 * (size_t)from->width);
    }
    mipmap_free(&pixels);
}

static void paint_job(void *context, size_t index) {
    const Painting *painting = context;
    if (painting->atlas->sprites[index]->file_pixels <= PARALLEL_PIXEL_LIMIT)
        paint_sprite(painting, painting->atlas->sprites[index]);
}

static void paint(Painting *painting) {
    BlockAtlas *atlas = painting->atlas;
    Atlas *page = &atlas->maps[painting->map];
    page->level_count = ATLAS_LEVEL_LIMIT;
    for (int level = 0; level < page->level_count; level++)
        page->levels[level] = image_create(atlas->width >> level, atlas->height >> level);
    jobs_for(atlas->jobs, arrlenu(atlas->sprites), paint_job, painting);
    array_each (sprite, atlas->sprites)
        if ((*sprite)->file_pixels > PARALLEL_PIXEL_LIMIT)
            paint_sprite(painting, *sprite);
}

bool atlas_build(BlockAtlas *atlas, const Stack *stack, Jobs *jobs) {
    *atlas = (BlockAtlas){.stack = stack, .jobs = jobs};
    atlas_gather(atlas);
    Painting painting = {.atlas = atlas, .map = MAP_COLOR};
    if (arrlen(atlas->sprites) > SPRITE_LIMIT || !measure(&painting)) {
        diag_error(stack->diags, "too-many-textures", NOWHERE,
                   "the block textures are past the limit of %d files or %d megapixels", SPRITE_LIMIT, MEGAPIXEL_LIMIT);
        return false;
    }
    lay_out(atlas);
    paint(&painting);
    return true;
}

void atlas_paint(BlockAtlas *atlas, TextureMap map) {
    Painting painting = {.atlas = atlas, .map = map};
    if (atlas->maps[map].level_count)
        return;
    if (!measure(&painting))
        diag_warning(atlas->stack->diags, "too-many-textures", NOWHERE,
                     "the %s maps are past the limit of %d megapixels, so none is used",
                     map == MAP_NORMAL ? "normal" : "specular", MEGAPIXEL_LIMIT);
    paint(&painting);
}

void atlas_free(BlockAtlas *atlas) {
    array_each (sprite, atlas->sprites)
        sprite_free(*sprite);
    for (int map = 0; map < MAP_COUNT; map++)
        mipmap_free(&atlas->maps[map]);
    arrfree(atlas->sprites);
    map_free(&atlas->sprite_by_name);
    map_free(&atlas->file_by_alias);
    arena_free(&atlas->arena);
}

Sprite atlas_bounds(const BlockAtlas *atlas, const AtlasSprite *sprite) {
    float width = (float)atlas->width, height = (float)atlas->height;
    return (Sprite){(float)sprite->x / width + EDGE_INSET, (float)sprite->y / height + EDGE_INSET,
                    (float)(sprite->x + sprite->width) / width - EDGE_INSET,
                    (float)(sprite->y + sprite->height) / height - EDGE_INSET};
}

static int sample_place(float from, float to, int sample, int size) {
    float place = (from + (to - from) * ((float)sample + 0.5f) / LAYER_SAMPLE_LIMIT) * (float)size;
    return (int)fminf(fmaxf(place, 0), (float)size - 1);
}

Layer atlas_layer(const BlockAtlas *atlas, const AtlasSprite *sprite, const float from[2], const float to[2]) {
    if (sprite->opaque)
        return LAYER_SOLID;
    int visible = 0, partial = 0, columns[LAYER_SAMPLE_LIMIT];
    for (int i = 0; i < LAYER_SAMPLE_LIMIT; i++)
        columns[i] = sample_place(from[0], to[0], i, sprite->width);
    for (int j = 0; j < LAYER_SAMPLE_LIMIT; j++) {
        int y = sprite->y + sample_place(from[1], to[1], j, sprite->height);
        const uint8_t *row = image_at(&atlas->maps[MAP_COLOR].levels[0], sprite->x, y);
        for (int i = 0; i < LAYER_SAMPLE_LIMIT; i++) {
            int alpha = row[4 * columns[i] + 3];
            visible += alpha > 0;
            partial += alpha > 0 && alpha < 255;
        }
    }
    // A few soft edges do not make a plant translucent.
    return 4 * partial > visible ? LAYER_TRANSLUCENT : LAYER_CUTOUT;
}
