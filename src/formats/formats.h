// Saves and schematics, recognised by content. Nothing is ever written.
#pragma once

#include "world/chunk.h"

// Opens a save, a region folder or file, a schematic, or a zip of any. `blocks` and `diags` must outlive the source:
// a damaged chunk is reported when it is loaded.
bool formats_open(const char *path, Dimension dimension, Blocks *blocks, Diags *diags, ChunkSource *out);

// These take a source that formats_open made.
// "Anvil", "Litematica" and so on.
const char *formats_name(const ChunkSource *source);
// Where it may have chunks, in chunk coordinates with y 0, as an stb_ds array. Unfinished ones do not load.
Cell *formats_list_chunks(const ChunkSource *source);
