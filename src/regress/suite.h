// A screenshots.properties file: named shots, each with its settings and limits.
#pragma once

#include "base/ci.h"
#include "regress/compare.h"
#include "scene/settings.h"

#define SUITE_FILE_NAME "screenshots.properties"

enum { SUITE_SIZE_LIMIT = 4 << 20, SUITE_SHOT_LIMIT = 10000, SHOT_NAME_LIMIT = 200 };

typedef struct {
    const char *name;
    size_t index; // in the suite
    int line;     // of its first key
    Settings settings;
    Limits limits;
    bool check_nan;
} Shot;

typedef struct {
    Arena arena;
    const char *path, *folder;
    Shot *shots; // stb_ds array, in the order of the file
} Suite;

// `path` is the file or its folder. Reports every fault in it, and returns NULL if there is one.
Suite *suite_load(const char *path, Diags *diags);
// The same for the text of the file at `path`.
Suite *suite_parse(const char *path, Str text, Diags *diags);
void suite_destroy(Suite *suite);
// The path of something beside the suite.
const char *suite_file(const Suite *suite, const char *name, Arena *arena);

// The shots whose names match any of a NULL-terminated list of globs, or all if it is empty, as an stb_ds array.
// False, with "selection-empty", if there is none or a glob matches none. A shard may be left with none.
bool suite_select(const Suite *suite, const char *const *globs, Shard shard, Diags *diags, const Shot ***out);

// Whether "<name>.png" is one plain file name.
bool is_shot_name(Str name);
