#include "resources/sprite.h"

#include "base/array.h"
#include "resources/mipmap.h"

enum { KEPT_FILE_LIMIT = 64 << 10, EXACT_ENLARGEMENT_LIMIT = 256 };

// Small sizes such as 8 and 24 are enlarged by a whole factor, which changes no picture.
static int size_on_grid(int size) {
    for (int enlarged = size; enlarged <= EXACT_ENLARGEMENT_LIMIT; enlarged *= 2)
        if (enlarged % SPRITE_GRID == 0)
            return enlarged;
    return (size + SPRITE_GRID - 1) / SPRITE_GRID * SPRITE_GRID;
}

static const PackFile *file_of(const Stack *stack, const AtlasSprite *sprite, TextureMap map) {
    return sprite->file ? stack_map(stack, sprite->file, map) : NULL;
}

static void take_size(const Stack *stack, AtlasSprite *sprite, int width, int height) {
    const PackFile *metadata = stack_metadata(stack, sprite->file);
    Animation animation = animation_read(stack_json(stack, metadata), width, height);
    if (animation.cut_short)
        stack_warn(stack, metadata, "too-many-frames", "only the first %d frames are shown", ANIMATION_FRAME_LIMIT);
    sprite->width = size_on_grid(animation.width);
    sprite->height = size_on_grid(animation.height);
    animation_free(&animation);
}

void sprite_measure(const Stack *stack, AtlasSprite *sprite, TextureMap map) {
    const PackFile *file = file_of(stack, sprite, map);
    int width = 0, height = 0;
    if (file && stack_read(stack, file, &sprite->bytes) && image_measure(text_str(&sprite->bytes), &width, &height) &&
        map == MAP_COLOR)
        take_size(stack, sprite, width, height);
    if (sprite->bytes.len > KEPT_FILE_LIMIT)
        text_free(&sprite->bytes);
    sprite->file_pixels = width * height;
}

static bool decode(const Stack *stack, AtlasSprite *sprite, const PackFile *file, Image *out) {
    bool decoded =
        sprite->bytes.len ? stack_decode(stack, file, text_str(&sprite->bytes), out) : stack_image(stack, file, out);
    text_free(&sprite->bytes);
    return decoded;
}

// A damaged picture gives way to that of the pack below. Returns the file read, or NULL.
static const PackFile *decode_map(const Stack *stack, AtlasSprite *sprite, TextureMap map, Image *out) {
    const PackFile *file = file_of(stack, sprite, map);
    while (file && !decode(stack, sprite, file, out))
        file = map == MAP_COLOR ? sprite->file = stack_descend(file, file->pack - 1) : NULL;
    return file;
}

static Image blank_image(TextureMap map) {
    static const uint8_t blanks[MAP_COUNT][4] = {{128, 128, 128, 255}, {127, 127, 255, 255}, {0, 0, 0, 0}};
    Image image = image_create(1, 1);
    memcpy(image.pixels, blanks[map], 4);
    return image;
}

static Sheet load_sheet(const Stack *stack, AtlasSprite *sprite, TextureMap map, bool blank) {
    Sheet sheet = {0};
    const PackFile *file = blank ? NULL : decode_map(stack, sprite, map, &sheet.image), *metadata = NULL;
    text_free(&sprite->bytes);
    if (file) {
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

Atlas sprite_load(const Stack *stack, AtlasSprite *sprite, TextureMap map, bool blank) {
    Sheet *sheet = &sprite->sheets[map];
    *sheet = load_sheet(stack, sprite, map, blank);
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
