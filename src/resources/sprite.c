#include "resources/sprite.h"

#include "base/array.h"
#include "resources/mipmap.h"

#include <stb_image.h>

enum { KEPT_FILE_LIMIT = 64 << 10, EXACT_ENLARGEMENT_LIMIT = 256 };

// Small sizes such as 8 and 24 are enlarged by a whole factor, which changes no picture.
static int size_on_grid(int size) {
    for (int enlarged = size; enlarged <= EXACT_ENLARGEMENT_LIMIT; enlarged *= 2)
        if (enlarged % SPRITE_GRID == 0)
            return enlarged;
    return (size + SPRITE_GRID - 1) / SPRITE_GRID * SPRITE_GRID;
}

static bool read_size(Str bytes, int *width, int *height) {
    int channels;
    return bytes.len > 0 &&
           stbi_info_from_memory((const stbi_uc *)bytes.ptr, (int)bytes.len, width, height, &channels) && *width > 0 &&
           *height > 0 && *width <= IMAGE_SIDE_LIMIT && *height <= IMAGE_SIDE_LIMIT;
}

void sprite_measure(const Stack *stack, AtlasSprite *sprite) {
    int width, height;
    sprite->width = sprite->height = SPRITE_GRID;
    if (!sprite->file || !stack_read(stack, sprite->file, &sprite->bytes))
        return;
    if (read_size(text_str(&sprite->bytes), &width, &height)) {
        Animation animation = animation_read(stack_json(stack, stack_metadata(stack, sprite->file)), width, height);
        sprite->file_pixels = width * height;
        sprite->width = size_on_grid(animation.width);
        sprite->height = size_on_grid(animation.height);
        animation_free(&animation);
    }
    if (sprite->bytes.len > KEPT_FILE_LIMIT)
        text_free(&sprite->bytes);
}

// A damaged picture gives way to the one that it hides.
static bool decode_color(const Stack *stack, AtlasSprite *sprite, Image *out) {
    bool decoded = sprite->bytes.len && stack_decode(stack, sprite->file, text_str(&sprite->bytes), out);
    text_free(&sprite->bytes);
    while (!decoded && sprite->file) {
        decoded = stack_image(stack, sprite->file, out);
        if (!decoded)
            sprite->file = sprite->file->below;
    }
    return decoded;
}

static Image blank_image(TextureMap map) {
    static const uint8_t blanks[MAP_COUNT][4] = {{128, 128, 128, 255}, {127, 127, 255, 255}, {0, 0, 0, 0}};
    Image image = image_create(1, 1);
    memcpy(image.pixels, blanks[map], 4);
    return image;
}

static Sheet load_sheet(const Stack *stack, AtlasSprite *sprite, TextureMap map) {
    Sheet sheet = {0};
    bool decoded = map == MAP_COLOR && decode_color(stack, sprite, &sheet.image);
    const PackFile *file = sprite->file ? stack_map(stack, sprite->file, map) : NULL, *metadata = NULL;
    if (file && (decoded || stack_image(stack, file, &sheet.image))) {
        // A map often comes without metadata, yet has the frames of its picture.
        metadata = stack_metadata(stack, file);
        if (!metadata)
            metadata = stack_metadata(stack, sprite->file);
    } else {
        sheet.image = blank_image(map);
    }
    sheet.animation = animation_read(stack_json(stack, metadata), sheet.image.width, sheet.image.height);
    return sheet;
}

static void sheet_free(Sheet *sheet) {
    image_free(&sheet->image);
    animation_free(&sheet->animation);
}

// One picture of the sheet at the sprite's size. Nearest sampling keeps cutouts and LabPBR's ranges whole.
static Image cut_picture(const AtlasSprite *sprite, const Sheet *sheet, int index) {
    int width = sheet->animation.width, height = sheet->animation.height, columns = sheet->image.width / width;
    Image out = image_create(sprite->width, sprite->height);
    for (int y = 0; y < out.height; y++) {
        int source_y = index / columns * height + (2 * y + 1) * height / (2 * out.height);
        const uint8_t *row = image_at(&sheet->image, index % columns * width, source_y);
        if (width == out.width)
            memcpy(image_at(&out, 0, y), row, 4 * (size_t)width);
        else
            for (int x = 0; x < out.width; x++)
                memcpy(image_at(&out, x, y), row + 4 * ((2 * x + 1) * width / (2 * out.width)), 4);
    }
    return out;
}

Atlas sprite_at_tick(const AtlasSprite *sprite, TextureMap map, int64_t tick) {
    const Sheet *sheet = &sprite->sheets[map];
    AnimationPhase phase = animation_phase(&sheet->animation, tick);
    Image image = cut_picture(sprite, sheet, phase.from);
    if (phase.blend > 0) {
        Image next = cut_picture(sprite, sheet, phase.to);
        for (size_t i = 0; i < 4 * (size_t)image.width * image.height; i++)
            if (i % 4 != 3) // as in the game, alpha does not fade
                image.pixels[i] =
                    (uint8_t)(image.pixels[i] + phase.blend * (float)(next.pixels[i] - image.pixels[i]) + 0.5f);
        image_free(&next);
    }
    return mipmap_make(image, map);
}

Atlas sprite_load(const Stack *stack, AtlasSprite *sprite, TextureMap map) {
    Sheet *sheet = &sprite->sheets[map];
    *sheet = load_sheet(stack, sprite, map);
    if (map == MAP_COLOR)
        sprite->opaque = image_is_opaque(&sheet->image);
    Atlas levels = sprite_at_tick(sprite, map, 0);
    if (arrlen(sheet->animation.frames) == 1)
        sheet_free(sheet);
    return levels;
}

bool sprite_changes(const AtlasSprite *sprite, TextureMap map, int64_t from, int64_t to) {
    const Animation *animation = &sprite->sheets[map].animation;
    if (!animation->frames)
        return false;
    AnimationPhase before = animation_phase(animation, from), after = animation_phase(animation, to);
    return before.from != after.from || before.to != after.to || before.blend != after.blend;
}

void sprite_free(AtlasSprite *sprite) {
    text_free(&sprite->bytes);
    for (int map = 0; map < MAP_COUNT; map++)
        sheet_free(&sprite->sheets[map]);
}
