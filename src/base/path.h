// Path arithmetic; touches no file.
#pragma once

#include "base/str.h"

// `name` alone if it is absolute or `folder` is empty.
const char *path_join(Arena *arena, const char *folder, const char *name);
// Everything before the last part: "." if there is none.
const char *path_folder(Arena *arena, const char *path);
// The last part, trailing slashes aside.
Str path_name(const char *path);
// A copy with each backslash turned into a slash.
char *path_forward_slashes(Arena *arena, Str path);
// A relative path with no ".", "..", backslash or repeated slash. NULL if it climbs above its start.
const char *path_normalize(Arena *arena, Str path);
// As path_normalize, but a ".." at the start stays there, as it does at the root of a disk.
const char *path_confine(Arena *arena, Str path);
