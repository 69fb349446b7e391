// The packs to choose from, and what a dropped file is.
#pragma once

#include "base/diag.h"

// A zeroed Catalog is empty.
typedef struct {
    Arena arena;
    const char **packs; // stb_ds array of full names
    size_t cursor;      // the last one tried, even if it could not be read
} Catalog;

void catalog_free(Catalog *catalog);
// Adds the built-in packs, those in shaderpacks/ and the one in use, and drops those whose files have gone.
void catalog_refresh(Catalog *catalog, const char *data_folder, const char *current);
// Moves the cursor to a pack, if that is listed.
void catalog_point_at(Catalog *catalog, const char *pack);
// The pack after the cursor, passing over the one in use.
const char *catalog_next(const Catalog *catalog, const char *current);

// By its content: "pack", "resources" or "world". NULL if it is a damaged zip, which is reported.
const char *catalog_setting_for(const char *path, Diags *diags);
