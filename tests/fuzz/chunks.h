// What the fuzzers of worlds do with one that has opened.
#pragma once

#include "base/array.h"
#include "formats/formats.h"

// Loads the first and the last chunk, and closes the source.
static inline void load_ends_and_close(const ChunkSource *source) {
    Cell *chunks = formats_list_chunks(source);
    array_each (cell, chunks) {
        if (cell != chunks && cell != &arrlast(chunks))
            continue;
        Chunk *chunk = chunk_create();
        source->load(source->context, cell->x, cell->z, chunk);
        chunk_destroy(chunk);
    }
    arrfree(chunks);
    source->close(source->context);
}
