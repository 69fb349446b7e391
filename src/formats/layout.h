// Finds a dimension's region files in a save, a server's folder, or whatever a download has wrapped them in.
#pragma once

#include "formats/reader.h"
#include "formats/region.h"

typedef struct {
    Region *regions;         // stb_ds array
    const char *save_folder; // the one with level.dat, or NULL
} Layout;

// Looks at and below `folder`. Strings live in the arena. Reports why there is nothing, and returns false.
bool layout_find(Store *store, Arena *arena, const char *folder, const OpenParams *params, Layout *out);
// What the name of a file or folder says about a format that cannot be read, or NULL.
const char *layout_foreign_format(Str name);
// Reports "world-unsupported".
void layout_refuse(const OpenParams *params, const char *format);
