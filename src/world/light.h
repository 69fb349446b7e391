// Sky and block light. A chunk is lit alone, then joined to its neighbours. Light only grows in joining, so the order
// does not matter, and it reaches 14 blocks, so a chunk's light is final once the eight around it are joined.
#pragma once

#include "world/column.h"

// For a closed chunk with no neighbours. Completes its stored light, if it has any.
void light_chunk(Chunk *chunk, const ChunkRules *rules);
// Lets light through the chunk's four sides, both ways.
void light_join(Chunk *chunk, const ChunkRules *rules);
// After the block at a cell of the chunk has changed.
void light_update(Chunk *chunk, const ChunkRules *rules, Cell cell);
