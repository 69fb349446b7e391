// Replaces a file in one step, so that no fault leaves half of one.
#include "base/os.h"
#include "base/path.h"
#include "base/platform.h"

#include <errno.h>
#include <unistd.h>

enum { LINK_DEPTH_LIMIT = 32 };

static void make_folders(Arena *arena, const char *path) {
    if (!platform_make_folder(path) && errno == ENOENT && strcmp(path, ".") != 0) {
        make_folders(arena, path_folder(arena, path));
        platform_make_folder(path);
    }
}

// `durable` waits for the disk, or else a power cut could leave neither the old content nor the new.
static bool write_and_close(FILE *file, Str content, bool durable) {
    bool written = (content.len == 0 || fwrite(content.ptr, content.len, 1, file) == 1) && fflush(file) == 0 &&
                   (!durable || platform_sync(file));
    int cause = errno;
    bool closed = fclose(file) == 0;
    errno = written ? errno : cause;
    return written && closed;
}

// Under a name that nothing has: another thread may be writing beside it, and a link could lie in wait.
static FILE *create_temporary(Arena *arena, const char *folder, const char *replaced, const char **path) {
    for (int attempt = 0;; attempt++) {
        *path = path_join(arena, folder, arena_printf(arena, ".voxshade-%d-%d.tmp", (int)getpid(), attempt));
        FILE *file = platform_create_file(*path, replaced);
        if (file || errno != EEXIST)
            return file;
    }
}

static bool replace_file(Arena *arena, const char *path, Str content) {
    const char *folder = path_folder(arena, path), *temporary;
    make_folders(arena, folder);
    bool exists = os_file_info(path).kind == FILE_REGULAR && !os_is_link(path);
    FILE *file = create_temporary(arena, folder, exists ? path : NULL, &temporary);
    if (!file)
        return false;
    if (write_and_close(file, content, exists) && platform_rename(temporary, path))
        return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

static bool replace_link_target(Arena *arena, const char *path, Str content) {
    for (int depth = 0; depth < LINK_DEPTH_LIMIT; depth++) {
        const char *target = platform_link_target(arena, path);
        if (!target)
            return replace_file(arena, path, content);
        path = path_join(arena, path_folder(arena, path), target);
    }
    errno = ELOOP;
    return false;
}

static bool write_device(const char *path, Str content) {
    FILE *file = fopen(path, "wb");
    return file && write_and_close(file, content, false);
}

static bool write_file(const char *path, Str content, bool follow_link, Diags *diags) {
    Arena arena = {0};
    // Renaming would replace a device such as /dev/null with a file.
    bool device = os_file_info(path).kind == FILE_OTHER && (follow_link || !os_is_link(path));
    bool written = device        ? write_device(path, content)
                   : follow_link ? replace_link_target(&arena, path, content)
                                 : replace_file(&arena, path, content);
    if (!written)
        diag_error(diags, "file-unwritable", IN_FILE(path), "cannot write: %s", strerror(errno));
    arena_free(&arena);
    return written;
}

bool os_write_file(const char *path, Str content, Diags *diags) {
    return write_file(path, content, false, diags);
}

bool os_write_chosen_file(const char *path, Str content, Diags *diags) {
    return write_file(path, content, true, diags);
}
