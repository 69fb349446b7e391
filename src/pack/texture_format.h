// The texture formats that packs may name.
#pragma once

#include "base/str.h"

// OpenGL's numbers, so that a plan needs none of its headers.
typedef uint32_t GlEnum;

typedef enum { SHAPE_1D, SHAPE_2D, SHAPE_3D, SHAPE_RECTANGLE } TextureShape;

typedef struct {
    const char *name; // "RGBA16F"
    GlEnum internal_format;
    GlEnum pixel_format, pixel_type; // a pair that OpenGL accepts when making one
    int channels;
    enum { SAMPLE_NORMALIZED, SAMPLE_FLOAT, SAMPLE_INT, SAMPLE_UINT } sample;
} TextureFormat;

// Ignores letter case. NULL if unknown.
const TextureFormat *texture_format_find(Str name);
const TextureFormat *texture_format_table(size_t *count);

// How the texels of a raw file are laid out.
typedef struct {
    GlEnum pixel_format, pixel_type;
    int bytes; // of a texel
} PixelLayout;

// Reads a pair such as "RGBA" and "HALF_FLOAT". False unless OpenGL can fill a texture of `format` from it.
bool pixel_layout_find(Str pixel_format, Str pixel_type, const TextureFormat *format, PixelLayout *out);
