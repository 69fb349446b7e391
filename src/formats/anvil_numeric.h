// The blocks of chunks from Minecraft 1.12 and older.
#pragma once

#include "formats/document.h"
#include "formats/numeric.h"
#include "world/chunk.h"

// The other chunks of a save, on which the shape of a block at the border depends.
typedef struct {
    bool (*read)(void *context, int x, int z, Document *out); // false, and nothing to free, if there is none
    void *context;
} Neighbours;

// `level` is the chunk's "Level" compound. Returns what is wrong, or NULL.
const char *anvil_decode_numeric(Numeric *numeric, Neighbours neighbours, const Nbt *level, int x, int z, Chunk *chunk);
