// Anvil saves as a source of chunks.
#pragma once

#include "base/tree.h"
#include "formats/reader.h"

// Messages name params->path.
bool save_open_folder(const OpenParams *params, const char *folder, ChunkSource *out);
// Takes the tree over.
bool save_open_zip(const OpenParams *params, Tree *zip, ChunkSource *out);
bool save_open_region_file(const OpenParams *params, ChunkSource *out);
