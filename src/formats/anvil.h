// The chunks of Anvil saves, in every layout from Minecraft 1.2 on. Each chunk is judged by its own tags.
#pragma once

#include "formats/anvil_numeric.h"

// Thread-safe.
typedef struct {
    Blocks *blocks;
    Numeric *numeric;
    Biome biome_by_number[256];
    Neighbours neighbours;
} AnvilDecoder;

void anvil_init(AnvilDecoder *decoder, Blocks *blocks, Neighbours neighbours);
void anvil_free(AnvilDecoder *decoder);

// The compound that holds the chunk's sections and position.
const Nbt *anvil_level(const Nbt *root);
// False while the game is still generating the chunk.
bool anvil_is_finished(const Nbt *root);
// Returns what is wrong, or NULL.
const char *anvil_decode(const AnvilDecoder *decoder, const Nbt *root, int x, int z, Chunk *chunk);
