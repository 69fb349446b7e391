#include "render/surface.h"

#include "gl/texture.h"

#include <stdlib.h>

bool format_is_integer(const TextureFormat *format) {
    return format && (format->sample == SAMPLE_INT || format->sample == SAMPLE_UINT);
}

void surface_create(Surface *surface) {
    const TextureFormat *format = surface->format;
    surface->texture = gl_texture_create(&(GlTextureParams){
        .internal_format = format ? format->internal_format : GL_DEPTH_COMPONENT32F,
        .pixel_format = format ? format->pixel_format : GL_DEPTH_COMPONENT,
        .pixel_type = format ? format->pixel_type : GL_FLOAT,
        .size = {surface->width, surface->height},
        .linear = surface->linear,
    });
}

void surface_destroy(Surface *surface) {
    if (surface->snapshot)
        surface_destroy(surface->snapshot);
    free(surface->snapshot);
    glDeleteTextures(1, &surface->texture);
    *surface = (Surface){0};
}

static Attachments alone(const Surface *surface) {
    return surface->format ? (Attachments){.colors = {surface->texture}} : (Attachments){.depth = surface->texture};
}

static bool bind_to_draw(const Surface *surface, Framebuffers *framebuffers) {
    Attachments attachments = alone(surface);
    return framebuffers_draw_to(framebuffers, &attachments);
}

bool surface_bind_to_read(const Surface *surface, Framebuffers *framebuffers) {
    Attachments attachments = alone(surface);
    return framebuffers_read_from(framebuffers, &attachments);
}

void surface_clear(Surface *surface, Framebuffers *framebuffers, const float color[4]) {
    if (!bind_to_draw(surface, framebuffers))
        return;
    if (!surface->format) {
        glDepthMask(GL_TRUE);
        glClearBufferfv(GL_DEPTH, 0, &(float){1});
    } else if (!format_is_integer(surface->format)) {
        glClearBufferfv(GL_COLOR, 0, color);
    } else {
        GLuint whole[4];
        for (int i = 0; i < 4; i++)
            whole[i] = (GLuint)(int64_t)color[i];
        if (surface->format->sample == SAMPLE_INT)
            glClearBufferiv(GL_COLOR, 0, (const GLint *)whole);
        else
            glClearBufferuiv(GL_COLOR, 0, whole);
    }
}

void surface_copy(const Surface *from, Surface *to, Framebuffers *framebuffers) {
    if (surface_bind_to_read(from, framebuffers) && bind_to_draw(to, framebuffers))
        glBlitFramebuffer(0, 0, from->width, from->height, 0, 0, to->width, to->height,
                          from->format ? GL_COLOR_BUFFER_BIT : GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

const Surface *surface_snapshot(Surface *surface, Framebuffers *framebuffers) {
    if (!surface->snapshot) {
        surface->snapshot = MEM_NEW(Surface);
        *surface->snapshot = (Surface){
            .width = surface->width, .height = surface->height, .format = surface->format, .linear = surface->linear};
        surface_create(surface->snapshot);
    }
    surface_copy(surface, surface->snapshot, framebuffers);
    return surface->snapshot;
}

void surface_set_mipmapped(Surface *surface, bool mipmapped) {
    if (format_is_integer(surface->format) || (!mipmapped && !surface->mipmapped))
        return;
    static const GLint FILTERS[2][2] = {{GL_NEAREST, GL_LINEAR}, {GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR}};
    glBindTexture(GL_TEXTURE_2D, surface->texture);
    if (mipmapped)
        glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, FILTERS[mipmapped][surface->linear]);
    surface->mipmapped = mipmapped;
}

typedef uint32_t FourWords __attribute__((vector_size(16), aligned(4)));

// With a row of zeros after the last, and some more.
static void *read_from_bottom(const Surface *surface, GLenum format, GLenum type, size_t pixel_size) {
    void *pixels = mem_alloc(surface->height + 1, pixel_size * surface->width + sizeof(FourWords));
    glBindTexture(GL_TEXTURE_2D, surface->texture);
    glGetTexImage(GL_TEXTURE_2D, 0, format, type, pixels);
    return pixels;
}

static void *read_from_top(const Surface *surface, GLenum format, GLenum type, size_t pixel_size) {
    size_t row = pixel_size * surface->width;
    char *pixels = read_from_bottom(surface, format, type, pixel_size), *spare = pixels + row * surface->height;
    for (char *top = pixels, *bottom = spare - row; top < bottom; top += row, bottom -= row) {
        memcpy(spare, top, row);
        memcpy(top, bottom, row);
        memcpy(bottom, spare, row);
    }
    return pixels;
}

static float *read_depth(const Surface *surface, size_t count) {
    float *depths = read_from_top(surface, GL_DEPTH_COMPONENT, GL_FLOAT, sizeof(float));
    float *pixels = MEM_ARRAY(float, 4 * count);
    for (size_t i = 0; i < 4 * count; i++)
        pixels[i] = i % 4 == 3 ? 1 : depths[i / 4];
    free(depths);
    return pixels;
}

static uint32_t *read_words(const Surface *surface) {
    return read_from_top(surface, GL_RGBA_INTEGER, surface->format->sample == SAMPLE_INT ? GL_INT : GL_UNSIGNED_INT,
                         16);
}

static int64_t word_value(const Surface *surface, uint32_t word) {
    return surface->format->sample == SAMPLE_INT ? (int64_t)(int32_t)word : (int64_t)word;
}

void surface_read_integer_pixel(const Surface *surface, int x, int y, int64_t out[4]) {
    uint32_t *words = read_words(surface);
    for (int i = 0; i < 4; i++)
        out[i] = word_value(surface, words[4 * ((size_t)y * surface->width + x) + i]);
    free(words);
}

static float *read_integers(const Surface *surface, size_t count) {
    uint32_t *integers = read_words(surface);
    float *pixels = MEM_ARRAY(float, 4 * count);
    for (size_t i = 0; i < 4 * count; i++)
        pixels[i] = (float)word_value(surface, integers[i]);
    free(integers);
    return pixels;
}

// A NaN has a full exponent and a mantissa that is not zero. Each format is read as 32-bit words.
bool surface_has_nan(const Surface *surface) {
    typedef struct {
        uint32_t mask, infinity;
    } Field;
    static const Field PACKED[3] = {{0x7ff, 0x7c0}, {0x7ffU << 11, 0x7c0U << 11}, {0x3ffU << 22, 0x3e0U << 22}};
    static const Field HALVES[3] = {{0x7fff, 0x7c00}, {0x7fff0000, 0x7c000000}}, WHOLE[3] = {{0x7fffffff, 0x7f800000}};
    const TextureFormat *format = surface->format;
    bool packed = format->internal_format == GL_R11F_G11F_B10F, halves = format->pixel_type == GL_HALF_FLOAT;
    const Field *fields = packed ? PACKED : halves ? HALVES : WHOLE;
    size_t words = packed ? 1 : halves ? 2 : format->channels;
    FourWords *bits = read_from_bottom(surface, halves ? GL_RGBA : format->pixel_format,
                                       packed ? GL_UNSIGNED_INT_10F_11F_11F_REV : format->pixel_type, 4 * words);
    FourWords found = {0};
    for (const Field *field = fields; field < fields + 3 && field->mask; field++)
        for (size_t i = 0; 4 * i < words * surface->width * surface->height; i++)
            found |= (FourWords)((bits[i] & field->mask) > field->infinity);
    free(bits);
    return found[0] | found[1] | found[2] | found[3];
}

FloatImage surface_read(const Surface *surface) {
    size_t count = (size_t)surface->width * surface->height;
    float *pixels = !surface->format                     ? read_depth(surface, count)
                    : format_is_integer(surface->format) ? read_integers(surface, count)
                                                         : read_from_top(surface, GL_RGBA, GL_FLOAT, 16);
    return (FloatImage){surface->width, surface->height, pixels};
}

Image surface_read_bytes(const Surface *surface) {
    Image image = {surface->width, surface->height, read_from_top(surface, GL_RGBA, GL_UNSIGNED_BYTE, 4)};
    for (size_t i = 0; i < (size_t)image.width * image.height; i++)
        image.pixels[4 * i + 3] = 255;
    return image;
}
