// Decodes pictures with stb_image, which trusts its input more than we may.
#include "base/bytes.h"
#include "base/image.h"
#include "base/os.h"

#include <inttypes.h>
#include <libdeflate.h>
#include <limits.h>
#include <stb_image.h>
#include <stdlib.h>

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define JPEG_SIGNATURE "\xff\xd8"

enum {
    CHUNK_HEADER = 8, // a length and a type
    CHUNK_CHECKSUM = 4,
    ZLIB_HEADER = 2,
    HARMLESS_STREAM = 4 << 10, // cannot unpack to much more than 4 MiB
    SURPLUS_LIMIT = 1 << 20,   // some encoders leave bytes after the last row
};

typedef struct {
    int64_t width, height;
    size_t pixel_bytes; // in a PNG's rows, rounded up
} Header;

// Not by stb_image, to which a huge picture is a damaged one.
static Header png_header(Str png) {
    static const uint8_t CHANNELS[8] = {1, 0, 3, 1, 2, 0, 4}; // by colour type
    if (png.len < 26 || !str_is(str_slice(png, 12, 16), "IHDR"))
        return (Header){0};
    return (Header){(int64_t)big_endian(png.ptr + 16, 4), (int64_t)big_endian(png.ptr + 20, 4),
                    (size_t)CHANNELS[png.ptr[25] & 7] << (png.ptr[24] == 16)};
}

static Header jpeg_header(Str jpeg) {
    int width, height, channels;
    bool read = stbi_info_from_memory((const stbi_uc *)jpeg.ptr, (int)jpeg.len, &width, &height, &channels);
    return read ? (Header){.width = width, .height = height} : (Header){0};
}

// stb_image's other decoders are less tried against hostile files.
static bool read_header(Str bytes, Header *out) {
    *out = str_starts(bytes, PNG_SIGNATURE)    ? png_header(bytes)
           : str_starts(bytes, JPEG_SIGNATURE) ? jpeg_header(bytes)
                                               : (Header){0};
    return out->width > 0 && out->height > 0 && bytes.len <= INT_MAX;
}

static bool is_within_limits(Header header) {
    return header.width <= IMAGE_SIDE_LIMIT && header.height <= IMAGE_SIDE_LIMIT &&
           header.width * header.height <= IMAGE_PIXEL_LIMIT;
}

bool image_measure(Str bytes, int *width, int *height) {
    Header header;
    if (!read_header(bytes, &header) || !is_within_limits(header))
        return false;
    *width = (int)header.width;
    *height = (int)header.height;
    return true;
}

// False if a chunk runs past the end of the file, since stb_image would allocate whatever length it states.
static bool join_pixel_chunks(Str chunks, Text *stream) {
    while (chunks.len >= CHUNK_HEADER && !str_is(str_slice(chunks, 4, CHUNK_HEADER), "IEND")) {
        size_t end = CHUNK_HEADER + big_endian(chunks.ptr, 4);
        if (end > chunks.len)
            return false;
        if (str_is(str_slice(chunks, 4, CHUNK_HEADER), "IDAT"))
            text_append(stream, str_slice(chunks, CHUNK_HEADER, end));
        chunks = str_slice(chunks, end + CHUNK_CHECKSUM, chunks.len);
    }
    return true;
}

// stb_image unpacks up to 4 GiB, whatever size the header states. Like it, this ignores checksums.
static enum libdeflate_result try_unpacking(Str chunks, Header header) {
    Text stream = {0};
    enum libdeflate_result result = join_pixel_chunks(chunks, &stream) ? LIBDEFLATE_SUCCESS : LIBDEFLATE_BAD_DATA;
    if (result == LIBDEFLATE_SUCCESS && stream.len > HARMLESS_STREAM) {
        struct libdeflate_decompressor *inflater = mem_or_abort(libdeflate_alloc_decompressor());
        size_t capacity = header.width * header.height * header.pixel_bytes + SURPLUS_LIMIT, size;
        void *rows = mem_resize(NULL, capacity);
        result = libdeflate_deflate_decompress(inflater, stream.ptr + ZLIB_HEADER, stream.len - ZLIB_HEADER, rows,
                                               capacity, &size);
        free(rows);
        libdeflate_free_decompressor(inflater);
    }
    text_free(&stream);
    return result;
}

static bool decode_pixels(Str bytes, Header header, const char *name, Image *out, Diags *diags) {
    Str chunks = bytes;
    enum libdeflate_result trial =
        str_strip_prefix(&chunks, PNG_SIGNATURE) ? try_unpacking(chunks, header) : LIBDEFLATE_SUCCESS;
    if (trial == LIBDEFLATE_SUCCESS)
        out->pixels =
            stbi_load_from_memory((const stbi_uc *)bytes.ptr, (int)bytes.len, &out->width, &out->height, &(int){0}, 4);
    if (trial == LIBDEFLATE_INSUFFICIENT_SPACE)
        diag_error(diags, "image-too-large", IN_FILE(name), "it unpacks to far more than its %dx%d pixels",
                   (int)header.width, (int)header.height);
    else if (!out->pixels)
        diag_error(diags, "image-damaged", IN_FILE(name), "the picture is damaged");
    return out->pixels != NULL;
}

bool image_decode(Str bytes, const char *name, Image *out, Diags *diags) {
    Header header;
    *out = (Image){0};
    if (!read_header(bytes, &header))
        diag_error(diags, "image-damaged", IN_FILE(name), "not a PNG or JPEG picture, or its header is damaged");
    else if (!is_within_limits(header))
        diag_error(diags, "image-too-large", IN_FILE(name),
                   "%" PRId64 "x%" PRId64 " is past the limit of %d a side and %d pixels", header.width, header.height,
                   IMAGE_SIDE_LIMIT, IMAGE_PIXEL_LIMIT);
    else
        return decode_pixels(bytes, header, name, out, diags);
    return false;
}

bool image_load(const char *path, Image *out, Diags *diags) {
    Text bytes = {0};
    *out = (Image){0};
    bool loaded = os_read_file(path, &bytes, diags) && image_decode(text_str(&bytes), path, out, diags);
    text_free(&bytes);
    return loaded;
}
