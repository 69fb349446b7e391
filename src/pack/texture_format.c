#include "pack/texture_format.h"

// For its numbers only.
#include <glad/gl.h>

// clang-format off
#define FORMAT(name, pixels, type, channels, sample) {#name, GL_##name, GL_##pixels, GL_##type, channels, SAMPLE_##sample}
// R, RG, RGB and RGBA of one kind. `pixels` is empty or _INTEGER.
#define FOUR_FORMATS(suffix, pixels, type, sample) \
    FORMAT(R##suffix, RED##pixels, type, 1, sample), FORMAT(RG##suffix, RG##pixels, type, 2, sample), \
    FORMAT(RGB##suffix, RGB##pixels, type, 3, sample), FORMAT(RGBA##suffix, RGBA##pixels, type, 4, sample)
// clang-format on

static const TextureFormat FORMATS[] = {
    FOUR_FORMATS(8, , UNSIGNED_BYTE, NORMALIZED),
    FOUR_FORMATS(8_SNORM, , BYTE, NORMALIZED),
    FOUR_FORMATS(16, , UNSIGNED_SHORT, NORMALIZED),
    FOUR_FORMATS(16_SNORM, , SHORT, NORMALIZED),
    FOUR_FORMATS(16F, , HALF_FLOAT, FLOAT),
    FOUR_FORMATS(32F, , FLOAT, FLOAT),
    FOUR_FORMATS(8I, _INTEGER, BYTE, INT),
    FOUR_FORMATS(8UI, _INTEGER, UNSIGNED_BYTE, UINT),
    FOUR_FORMATS(16I, _INTEGER, SHORT, INT),
    FOUR_FORMATS(16UI, _INTEGER, UNSIGNED_SHORT, UINT),
    FOUR_FORMATS(32I, _INTEGER, INT, INT),
    FOUR_FORMATS(32UI, _INTEGER, UNSIGNED_INT, UINT),
    FORMAT(RGBA2, RGBA, UNSIGNED_BYTE, 4, NORMALIZED),
    FORMAT(RGBA4, RGBA, UNSIGNED_BYTE, 4, NORMALIZED),
    FORMAT(R3_G3_B2, RGB, UNSIGNED_BYTE, 3, NORMALIZED),
    FORMAT(RGB5_A1, RGBA, UNSIGNED_BYTE, 4, NORMALIZED),
    FORMAT(RGB10_A2, RGBA, UNSIGNED_BYTE, 4, NORMALIZED),
    FORMAT(RGB10_A2UI, RGBA_INTEGER, UNSIGNED_INT_2_10_10_10_REV, 4, UINT),
    FORMAT(R11F_G11F_B10F, RGB, FLOAT, 3, FLOAT),
    FORMAT(RGB9_E5, RGB, FLOAT, 3, FLOAT),
    {"RGB565", GL_RGB5, GL_RGB, GL_UNSIGNED_BYTE, 3, SAMPLE_NORMALIZED}, // its name before OpenGL 4.1
    {"RGBA", GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4, SAMPLE_NORMALIZED},
};

typedef struct {
    const char *name;
    GlEnum value;
    int channels; // for a type, those that it packs into one number, or 0
    int bytes;    // types only
} PixelWord;

// clang-format off
#define WORD(name, channels, bytes) {#name, GL_##name, channels, bytes}
// clang-format on

static const PixelWord PIXEL_FORMATS[] = {
    WORD(RED, 1, 0),
    WORD(RG, 2, 0),
    WORD(RGB, 3, 0),
    WORD(BGR, 3, 0),
    WORD(RGBA, 4, 0),
    WORD(BGRA, 4, 0),
    WORD(RED_INTEGER, 1, 0),
    WORD(RG_INTEGER, 2, 0),
    WORD(RGB_INTEGER, 3, 0),
    WORD(BGR_INTEGER, 3, 0),
    WORD(RGBA_INTEGER, 4, 0),
    WORD(BGRA_INTEGER, 4, 0),
    {0},
};

static const PixelWord PIXEL_TYPES[] = {
    WORD(BYTE, 0, 1),
    WORD(SHORT, 0, 2),
    WORD(INT, 0, 4),
    WORD(HALF_FLOAT, 0, 2),
    WORD(FLOAT, 0, 4),
    WORD(UNSIGNED_BYTE, 0, 1),
    WORD(UNSIGNED_SHORT, 0, 2),
    WORD(UNSIGNED_INT, 0, 4),
    WORD(UNSIGNED_BYTE_3_3_2, 3, 1),
    WORD(UNSIGNED_BYTE_2_3_3_REV, 3, 1),
    WORD(UNSIGNED_SHORT_5_6_5, 3, 2),
    WORD(UNSIGNED_SHORT_5_6_5_REV, 3, 2),
    WORD(UNSIGNED_SHORT_4_4_4_4, 4, 2),
    WORD(UNSIGNED_SHORT_4_4_4_4_REV, 4, 2),
    WORD(UNSIGNED_SHORT_5_5_5_1, 4, 2),
    WORD(UNSIGNED_SHORT_1_5_5_5_REV, 4, 2),
    WORD(UNSIGNED_INT_8_8_8_8, 4, 4),
    WORD(UNSIGNED_INT_8_8_8_8_REV, 4, 4),
    WORD(UNSIGNED_INT_10_10_10_2, 4, 4),
    WORD(UNSIGNED_INT_2_10_10_10_REV, 4, 4),
    WORD(UNSIGNED_INT_10F_11F_11F_REV, 3, 4),
    WORD(UNSIGNED_INT_5_9_9_9_REV, 3, 4),
    {0},
};

const TextureFormat *texture_format_table(size_t *count) {
    *count = COUNT_OF(FORMATS);
    return FORMATS;
}

const TextureFormat *texture_format_find(Str name) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (str_is_nocase(name, FORMATS[i].name))
            return &FORMATS[i];
    return NULL;
}

static const PixelWord *find_word(const PixelWord *words, Str name) {
    while (words->name && !str_is_nocase(name, words->name))
        words++;
    return words->name ? words : NULL;
}

bool pixel_layout_find(Str pixel_format, Str pixel_type, const TextureFormat *format, PixelLayout *out) {
    const PixelWord *order = find_word(PIXEL_FORMATS, pixel_format), *type = find_word(PIXEL_TYPES, pixel_type);
    if (!order || !type || (type->channels != 0 && type->channels != order->channels))
        return false;
    bool whole_numbers = format->sample == SAMPLE_INT || format->sample == SAMPLE_UINT;
    if (whole_numbers != str_ends(str_from(order->name), "_INTEGER"))
        return false;
    if (whole_numbers && (type->value == GL_FLOAT || type->value == GL_HALF_FLOAT))
        return false;
    *out = (PixelLayout){order->value, type->value, type->bytes * (type->channels ? 1 : order->channels)};
    return true;
}
