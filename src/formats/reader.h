// What the context of every source in this module starts with.
#pragma once

#include "formats/formats.h"

typedef struct {
    const char *format;
    Cell *(*list_chunks)(void *context);
} Reader;

typedef struct {
    const char *path;
    Dimension dimension;
    Blocks *blocks;
    Diags *diags;
} OpenParams;

// Block coordinates lie within this of the origin, as the game's do. Sums of two cannot overflow.
enum { COORDINATE_LIMIT = 30000000 };
