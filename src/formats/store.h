// The files of a save, on disk or in a zip, read a piece at a time. Thread-safe.
#pragma once

#include "base/tree.h"

typedef struct Store Store;

// Paths are then those of the disk.
Store *store_on_disk(void);
// Paths then count from the top of the zip. Takes the tree over.
Store *store_in_zip(Tree *zip, const char *path, Diags *diags);
void store_close(Store *store);

// The names in a folder, in a fixed order, as an stb_ds array. Empty for anything else.
const char **store_list(const Store *store, Arena *arena, const char *folder);
bool store_has_file(const Store *store, const char *path);
// Reads up to `size` bytes at `offset`, and returns how many there were.
size_t store_read_range(Store *store, const char *path, uint64_t offset, void *buffer, size_t size);
// Appends a whole file of at most `limit` bytes. False, with nothing reported, if it cannot be read.
bool store_read(const Store *store, const char *path, size_t limit, Text *out);
// The path as messages should name it.
const char *store_label(const Store *store, Arena *arena, const char *path);
