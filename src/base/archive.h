// The files of a zip, by number. Thread-safe.
#pragma once

#include "base/diag.h"

typedef struct Archive Archive;

// Reports "zip-damaged" or "zip-too-large" and returns NULL on failure.
Archive *archive_open(const char *path, Diags *diags);
void archive_close(Archive *archive);

size_t archive_count(Archive *archive);
// As the zip spells it, in UTF-8. Folders are entries too.
Str archive_name(Archive *archive, size_t index);
// Appends the file to *out. Reports "zip-damaged", or "file-too-large" past `limit` bytes, against `name`.
bool archive_read(Archive *archive, size_t index, const char *name, size_t limit, Text *out, Diags *diags);
