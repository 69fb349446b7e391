// An NBT document, unpacked from any of the game's compressions.
#pragma once

#include "formats/nbt.h"

// Numbered as in region files.
typedef enum { COMPRESSION_GZIP = 1, COMPRESSION_ZLIB, COMPRESSION_NONE, COMPRESSION_LZ4 } Compression;

enum { CHUNK_BYTE_LIMIT = 128 << 20, SCHEMATIC_BYTE_LIMIT = 768 << 20 };

typedef struct {
    char *bytes;
    Nbt *root;
} Document;

// `limit` bounds the unpacked size. Returns what is wrong, or NULL. The document must be freed either way.
const char *document_read(Document *document, Str packed, Compression compression, size_t limit);
// A whole file, which may be gzip, zlib or plain.
const char *document_read_file(Document *document, Str content, size_t limit);
void document_free(Document *document);
