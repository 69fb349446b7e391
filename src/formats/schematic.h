// Sponge, Litematica, structure and MCEdit files, told apart by their tags.
#pragma once

#include "formats/reader.h"

// Empties `content`, the whole file, as soon as it is unpacked.
bool schematic_open(const OpenParams *params, Text *content, ChunkSource *out);
