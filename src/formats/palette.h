// Palettes of block states, and the indices into them that are packed in arrays of longs.
#pragma once

#include "block/block.h"
#include "formats/nbt.h"

// From "name[key=value,...]". `data_version` is the game's, or 0 if that is not known.
BlockState palette_parse(Blocks *blocks, Str text, int data_version);
// From an entry of a palette list, in the layout of any version.
BlockState palette_entry(Blocks *blocks, const Nbt *entry, int data_version);

typedef struct {
    const uint8_t *longs;
    int bits;
    bool spanning; // an index may run on into the next long; otherwise the bits left over are padding
} PackedIndices;

// The fewest bits that tell this many entries apart, and at least `least`.
int packed_bits(size_t palette_size, int least);
// Takes the width and layout from the array's length, since writers may use more bits than they need to.
bool packed_open(PackedIndices *packed, Str longs, size_t count, int least_bits);
void packed_read(const PackedIndices *packed, size_t first, size_t count, uint16_t *out);
// For at most 8 bits, and a count that is a multiple of 16. Returns the highest index.
uint8_t packed_read_bytes(const PackedIndices *packed, size_t count, uint8_t *out);
