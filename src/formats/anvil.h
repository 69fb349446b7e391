// The chunks of Anvil saves, in every layout from Minecraft 1.2 on. Each chunk is judged by its own tags.
#pragma once

#include "formats/document.h"
#include "formats/numeric.h"
#include "world/chunk.h"

// Thread-safe.
typedef struct {
    Blocks *blocks;
    Numeric *numeric;
    Biome biome_by_number[256];
    // Reads another chunk, for numeric blocks whose shape depends on it. False, and nothing to free, if there is none.
    bool (*read_neighbour)(void *context, int x, int z, Document *out);
    void *context;
} AnvilDecoder;

// The caller sets read_neighbour and its context.
void anvil_init(AnvilDecoder *decoder, Blocks *blocks);
void anvil_free(AnvilDecoder *decoder);

// The compound that holds the chunk's sections and position.
const Nbt *anvil_level(const Nbt *root);
// False while the game is still generating the chunk.
bool anvil_is_finished(const Nbt *root);
// Returns what is wrong, or NULL.
const char *anvil_decode(const AnvilDecoder *decoder, const Nbt *root, int x, int z, Chunk *chunk);
// The part of that for the blocks of 1.12 and older.
const char *anvil_decode_numeric(const AnvilDecoder *decoder, const Nbt *level, int x, int z, Chunk *chunk);
