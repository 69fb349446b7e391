// Pictures in memory and on disk. Rows run from the top.
#pragma once

#include "base/diag.h"

enum { IMAGE_SIDE_LIMIT = 16384, IMAGE_PIXEL_LIMIT = 1 << 27 };

typedef struct {
    int width, height;
    uint8_t *pixels; // RGBA
} Image;

typedef struct {
    int width, height;
    float *pixels; // RGBA
} FloatImage;

// Transparent black.
Image image_create(int width, int height);
void image_free(Image *image);
void float_image_free(FloatImage *image);
bool image_is_opaque(const Image *image);

static inline uint8_t *image_at(const Image *image, int x, int y) {
    return image->pixels + 4 * ((size_t)y * image->width + x);
}

static inline float *float_image_at(const FloatImage *image, int x, int y) {
    return image->pixels + 4 * ((size_t)y * image->width + x);
}

// The size that a picture's header states. False if image_decode would refuse it for that header.
bool image_measure(Str bytes, int *width, int *height);
// PNG or JPEG. Reports "image-damaged" or "image-too-large" against `name`.
bool image_decode(Str bytes, const char *name, Image *out, Diags *diags);
bool image_load(const char *path, Image *out, Diags *diags);
// An opaque image is stored without its alpha.
void image_encode_png(const Image *image, Text *out);
// These two take a path as os_write_chosen_file does.
bool image_save_png(const Image *image, const char *path, Diags *diags);
// By extension: .pfm keeps the raw RGB values, anything else is a clamped PNG.
bool float_image_save(const FloatImage *image, const char *path, Diags *diags);
