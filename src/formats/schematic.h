// Sponge, Litematica, structure and MCEdit files, told apart by their tags.
#pragma once

#include "formats/document.h"
#include "formats/reader.h"

// Takes the document over.
bool schematic_open(const OpenParams *params, Document document, ChunkSource *out);
