#include "formats/document.h"

#include "base/array.h"
#include "base/bytes.h"

#include <libdeflate.h>
#include <lz4.h>
#include <stdlib.h>

#define GZIP_SIGNATURE "\x1f\x8b"
#define DAMAGED "its compressed data is damaged"
#define TOO_LARGE PAST_LIMIT("its unpacked size")

enum { FIRST_GUESS = 96 << 10, DEFLATE_BEST_RATIO = 1032, LZ4_BEST_RATIO = 255 };

// Gzip ends with its plain size, unless a tool has padded it.
static size_t guess_size(Str packed, Compression compression) {
    size_t stated =
        compression == COMPRESSION_GZIP && packed.len >= 4 ? little_endian(packed.ptr + packed.len - 4, 4) : 0;
    return stated > 0 && stated <= packed.len * DEFLATE_BEST_RATIO ? stated : FIRST_GUESS + packed.len * 8;
}

// A gzip file may be several, joined end to end, and libdeflate stops after each.
static enum libdeflate_result inflate_members(struct libdeflate_decompressor *inflater, Str packed, char *out,
                                              size_t capacity, size_t *size) {
    enum libdeflate_result result;
    *size = 0;
    do {
        size_t taken = 0, made = 0;
        result = libdeflate_gzip_decompress_ex(inflater, packed.ptr, packed.len, out + *size, capacity - *size, &taken,
                                               &made);
        packed = str_slice(packed, taken, packed.len);
        *size += made;
    } while (result == LIBDEFLATE_SUCCESS && str_starts(packed, GZIP_SIGNATURE));
    return result;
}

static const char *inflate(Str packed, Compression compression, size_t limit, char **out, size_t *size) {
    struct libdeflate_decompressor *inflater = mem_or_abort(libdeflate_alloc_decompressor());
    enum libdeflate_result result = LIBDEFLATE_INSUFFICIENT_SPACE;
    size_t capacity = 0;
    for (size_t next = guess_size(packed, compression); result == LIBDEFLATE_INSUFFICIENT_SPACE && capacity < limit;
         next *= 4) {
        capacity = next < limit ? next : limit;
        *out = mem_resize(*out, capacity);
        result = compression == COMPRESSION_GZIP
                     ? inflate_members(inflater, packed, *out, capacity, size)
                     : libdeflate_zlib_decompress(inflater, packed.ptr, packed.len, *out, capacity, size);
    }
    libdeflate_free_decompressor(inflater);
    return result == LIBDEFLATE_SUCCESS ? NULL : result == LIBDEFLATE_INSUFFICIENT_SPACE ? TOO_LARGE : DAMAGED;
}

// Not LZ4's frame format, but the block stream of lz4-java.
static const char *unpack_lz4(Str packed, size_t limit, Text *out) {
    enum { HEADER_SIZE = 13, STORED = 1 };
    while (str_strip_prefix(&packed, "LZ4Block") && packed.len >= HEADER_SIZE) {
        bool stored = (uint8_t)packed.ptr[0] >> 4 == STORED;
        size_t packed_size = little_endian(packed.ptr + 1, 4), size = little_endian(packed.ptr + 5, 4);
        Str block = str_slice(packed, HEADER_SIZE, HEADER_SIZE + packed_size);
        if (size == 0)
            return NULL;
        if (size > limit - out->len)
            return TOO_LARGE;
        if (block.len != packed_size || (stored ? size != packed_size : size > packed_size * LZ4_BEST_RATIO))
            return DAMAGED;
        if (stored)
            text_append(out, block);
        else if (LZ4_decompress_safe(block.ptr, text_extend(out, size), (int)block.len, (int)size) != (int)size)
            return DAMAGED;
        packed = str_slice(packed, HEADER_SIZE + packed_size, packed.len);
    }
    return DAMAGED;
}

const char *document_read(Document *document, Str packed, Compression compression, size_t limit) {
    Text plain = {0};
    const char *fault = NULL;
    if (compression == COMPRESSION_GZIP || compression == COMPRESSION_ZLIB)
        fault = inflate(packed, compression, limit, &plain.ptr, &plain.len);
    else if (compression == COMPRESSION_LZ4)
        fault = unpack_lz4(packed, limit, &plain);
    else if (compression == COMPRESSION_NONE && packed.len > limit)
        fault = TOO_LARGE;
    else if (compression == COMPRESSION_NONE)
        text_append(&plain, packed);
    else
        fault = "its compression is not gzip, zlib or LZ4";
    *document = (Document){.bytes = plain.ptr};
    return fault ? fault : nbt_parse(text_str(&plain), &document->root);
}

const char *document_read_file(Document *document, Str content, size_t limit) {
    Compression compression = str_starts(content, GZIP_SIGNATURE) ? COMPRESSION_GZIP
                              : str_starts(content, "\x78")       ? COMPRESSION_ZLIB
                                                                  : COMPRESSION_NONE;
    return document_read(document, content, compression, limit);
}

void document_free(Document *document) {
    free(document->bytes);
    arrfree(document->root);
    *document = (Document){0};
}
