// What os.c needs from os_posix.c or os_windows.c, which also hold the rest of os.h. Failures set errno.
#pragma once

#include "base/mem.h"

#include <dirent.h>
#include <stdbool.h>

// False if the listing does not say.
bool platform_is_plain_file(const struct dirent *entry);
bool platform_make_folder(const char *path);
// Replaces `to` in one step.
bool platform_rename(const char *from, const char *to);
// NULL if unknown.
const char *platform_program_path(Arena *arena);
