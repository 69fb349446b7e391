// A 2D texture that passes draw to.
#pragma once

#include "base/image.h"
#include "gl/framebuffers.h"
#include "pack/texture_format.h"

typedef struct Surface {
    GLuint texture; // 0 until created
    int width, height;
    const TextureFormat *format; // NULL for depth
    bool linear;
    bool mipmapped; // sampled with its mipmaps
    struct Surface *snapshot;
} Surface;

bool format_is_integer(const TextureFormat *format);

// Gives a described surface its texture, with undefined contents.
void surface_create(Surface *surface);
void surface_destroy(Surface *surface);

// Depth always clears to 1.
void surface_clear(Surface *surface, Framebuffers *framebuffers, const float color[4]);
void surface_copy(const Surface *from, Surface *to, Framebuffers *framebuffers);
// A copy of it as it is now. Sampling what is being drawn to is undefined in OpenGL, yet packs do it.
const Surface *surface_snapshot(Surface *surface, Framebuffers *framebuffers);
// Builds the mipmaps and samples with them, or goes back to the full size alone.
void surface_set_mipmapped(Surface *surface, bool mipmapped);

bool surface_bind_to_read(const Surface *surface, Framebuffers *framebuffers);
// Raw values; depth comes as grey.
FloatImage surface_read(const Surface *surface);
// For an integer format, whose values a float would round. From the top left.
void surface_read_integer_pixel(const Surface *surface, int x, int y, int64_t out[4]);
// For a float format. Looks at the bits as they are stored, which is much quicker than reading the values.
bool surface_has_nan(const Surface *surface);
// Opaque. Not for depth or integer formats.
Image surface_read_bytes(const Surface *surface);
