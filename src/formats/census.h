// Counts all that a save or schematic holds.
#pragma once

#include "resources/resources.h"
#include "world/chunk.h"

typedef struct {
    const char *name;
    uint64_t count;
    bool stand_in; // some state of it is drawn as one
} BlockKind;

typedef struct {
    uint64_t chunks, chunks_left_out; // finished; unfinished or damaged
    int low[2], high[2];              // the x and z of the outermost blocks of the finished ones
    BlockKind *kinds;                 // stb_ds array of the blocks other than air, commonest first
} Census;

// Reads every chunk of a source that formats_open made. The caller frees the kinds.
Census census_take(const ChunkSource *source, const Blocks *blocks, Resources *resources, Jobs *jobs);
