// A read-only folder or zip. Nothing outside it can be reached, by "..", absolute path or link. Thread-safe.
#pragma once

#include "base/diag.h"

enum { TREE_NAME_LIMIT = 1 << 18 };

typedef struct Tree Tree;

// Opens a folder or zip and roots the tree at the shallowest folder that holds one of `markers` (a NULL-terminated
// list of file or folder names), so wrapper folders do not matter. With no markers, or none found, the root is the top.
// Warns "root-ambiguous" if several do. Reports "file-unreadable", "zip-damaged" or "zip-too-large" and
// returns NULL on failure.
Tree *tree_open(const char *path, const char *const *markers, Diags *diags);
void tree_close(Tree *tree);

// Paths below are relative to the root.
bool tree_has_file(const Tree *tree, const char *path);
// Appends the file to *out. A missing or damaged one is reported against `path`.
bool tree_read(const Tree *tree, const char *path, Text *out, Diags *diags);
// The paths of all files below a folder ("" for the root), sorted, as an stb_ds array.
// Warns "link-outside" for each link that it will not follow; past TREE_NAME_LIMIT reports "too-many-files" and gives
// none. `diags` may be NULL.
const char **tree_list(const Tree *tree, Arena *arena, const char *folder, Diags *diags);
// A faster tree_read for a path that tree_list has given or tree_has_file has passed, of at most `limit` bytes.
bool tree_read_listed(const Tree *tree, const char *path, size_t limit, Text *out, Diags *diags);
// Where a path lies on disk, or NULL inside a zip.
const char *tree_disk_path(const Tree *tree, Arena *arena, const char *path);
