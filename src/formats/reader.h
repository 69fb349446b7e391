// What the context of every source in this module starts with.
#pragma once

#include "world/chunk.h"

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
