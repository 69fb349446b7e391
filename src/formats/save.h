// Anvil saves as a source of chunks.
#pragma once

#include "formats/reader.h"

// Messages name params->path.
bool save_open_folder(const OpenParams *params, const char *folder, ChunkSource *out);
bool save_open_zip(const OpenParams *params, ChunkSource *out);
bool save_open_region_file(const OpenParams *params, ChunkSource *out);
