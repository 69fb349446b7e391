// What os.c and os_write.c need from os_posix.c or os_windows.c, which also hold the rest of os.h.
// Failures set errno.
#pragma once

#include "base/mem.h"

#include <dirent.h>
#include <stdbool.h>
#include <stdio.h>

// False if the listing does not say.
bool platform_is_plain_file(const struct dirent *entry);
bool platform_make_folder(const char *path);
// Opens a new file for writing; fails with EEXIST if anything has the name. `like`, if not NULL, lends its permissions.
FILE *platform_create_file(const char *path, const char *like);
// Waits until what has been flushed is on the disk.
bool platform_sync(FILE *file);
// Absolute, or relative to the link's folder. NULL if the path is no link.
const char *platform_link_target(Arena *arena, const char *path);
// Replaces `to` in one step.
bool platform_rename(const char *from, const char *to);
// NULL if unknown.
const char *platform_program_path(Arena *arena);
