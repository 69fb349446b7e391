#include "base/image.h"

#include "base/os.h"

#include <math.h>
#include <spng.h>
#include <stdlib.h>

// Level 6 makes a rendered picture 2% smaller and takes three times as long.
enum { PNG_COMPRESSION_LEVEL = 1 };

Image image_create(int width, int height) {
    return (Image){width, height, mem_alloc((size_t)width * height, 4)};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

void float_image_free(FloatImage *image) {
    free(image->pixels);
    *image = (FloatImage){0};
}

bool image_is_opaque(const Image *image) {
    uint8_t alpha = 255;
    for (size_t i = 0; i < (size_t)image->width * image->height; i++)
        alpha &= image->pixels[4 * i + 3];
    return alpha == 255;
}

static int append_png_bytes(spng_ctx *encoder, void *out, void *bytes, size_t size) {
    (void)encoder;
    text_append(out, (Str){bytes, size});
    return 0;
}

void image_encode_png(const Image *image, Text *out) {
    size_t count = (size_t)image->width * image->height, channels = image_is_opaque(image) ? 3 : 4;
    uint8_t *packed = mem_alloc(count * channels + 1, 1);
    for (size_t i = 0; i < count; i++)
        memcpy(packed + i * channels, image->pixels + 4 * i, 4);

    spng_ctx *encoder = mem_or_abort(spng_ctx_new(SPNG_CTX_ENCODER));
    spng_set_png_stream(encoder, append_png_bytes, out);
    spng_set_option(encoder, SPNG_IMG_COMPRESSION_LEVEL, PNG_COMPRESSION_LEVEL);
    spng_set_option(encoder, SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_SUB);
    spng_set_ihdr(encoder,
                  &(struct spng_ihdr){
                      .width = image->width,
                      .height = image->height,
                      .bit_depth = 8,
                      .color_type = channels == 3 ? SPNG_COLOR_TYPE_TRUECOLOR : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA,
                  });
    int error = spng_encode_image(encoder, packed, count * channels, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    mem_or_abort(error ? NULL : packed); // nothing else can fail for a picture that has pixels
    spng_ctx_free(encoder);
    free(packed);
}

bool image_save_png(const Image *image, const char *path, Diags *diags) {
    Text png = {0};
    image_encode_png(image, &png);
    bool saved = os_write_chosen_file(path, text_str(&png), diags);
    text_free(&png);
    return saved;
}

// Clamps to 0..1; NaN becomes 0.
static Image float_image_quantize(const FloatImage *image) {
    Image bytes = image_create(image->width, image->height);
    for (size_t i = 0; i < (size_t)image->width * image->height * 4; i++) {
        float value = image->pixels[i];
        bytes.pixels[i] = value >= 1 ? 255 : value > 0 ? (uint8_t)lrintf(value * 255) : 0;
    }
    return bytes;
}

// Little-endian, which the negative scale says, with rows from the bottom.
static void encode_pfm(const FloatImage *image, Text *out) {
    text_printf(out, "PF\n%d %d\n-1.0\n", image->width, image->height);
    for (int y = image->height - 1; y >= 0; y--)
        for (int x = 0; x < image->width; x++)
            text_append(out, (Str){(const char *)float_image_at(image, x, y), 3 * sizeof(float)});
}

bool float_image_save(const FloatImage *image, const char *path, Diags *diags) {
    Text bytes = {0};
    if (str_ends_nocase(str_from(path), ".pfm")) {
        encode_pfm(image, &bytes);
    } else {
        Image clamped = float_image_quantize(image);
        image_encode_png(&clamped, &bytes);
        image_free(&clamped);
    }
    bool saved = os_write_chosen_file(path, text_str(&bytes), diags);
    text_free(&bytes);
    return saved;
}
