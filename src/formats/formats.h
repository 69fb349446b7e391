// Saves and schematics, recognised by content. Nothing is ever written.
#pragma once

#include "world/chunk.h"

// Opens a save, a zipped save, a region folder or file, or a schematic. `blocks` and `diags` must outlive the source:
// a damaged chunk is reported when it is loaded.
bool formats_open(const char *path, Dimension dimension, Blocks *blocks, Diags *diags, ChunkSource *out);
