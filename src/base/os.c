#include "base/os.h"

#include "base/array.h"
#include "base/path.h"
#include "base/platform.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <time.h>

bool os_check_size(const char *path, uint64_t size, size_t limit, Diags *diags) {
    if (size > limit)
        diag_error(diags, "file-too-large", IN_FILE(path), "larger than the limit of %d MiB", (int)(limit >> 20));
    return size <= limit;
}

bool os_read_file(const char *path, Text *out, Diags *diags) {
    return os_read_file_within(path, FILE_SIZE_LIMIT, out, diags);
}

bool os_read_file_within(const char *path, size_t limit, Text *out, Diags *diags) {
    FileInfo info = os_file_info(path);
    if (info.kind != FILE_REGULAR) {
        diag_error(diags, "file-unreadable", IN_FILE(path), "%s",
                   info.kind == FILE_MISSING ? strerror(errno) : "not a file");
        return false;
    }
    if (!os_check_size(path, info.size, limit, diags))
        return false;
    size_t start = out->len;
    ptrdiff_t count = os_read_range(path, 0, text_extend(out, info.size), info.size);
    out->len = start + (count > 0 ? count : 0);
    out->ptr[out->len] = '\0';
    if (count < 0)
        diag_error(diags, "file-unreadable", IN_FILE(path), "%s", strerror(errno));
    return count >= 0;
}

FolderEntry *os_folder_entries(Arena *arena, const char *path) {
    FolderEntry *entries = NULL;
    DIR *folder = opendir(path);
    if (!folder)
        return NULL;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            arrput(entries, ((FolderEntry){str_copy(arena, str_from(entry->d_name)), platform_is_plain_file(entry)}));
    closedir(folder);
    return entries;
}

const char **os_list_folder(Arena *arena, const char *path) {
    const char **names = NULL;
    FolderEntry *entries = os_folder_entries(arena, path);
    array_each (entry, entries)
        arrput(names, entry->name);
    arrfree(entries);
    strings_sort(names, arrlenu(names));
    return names;
}

const char *os_state_folder(Arena *arena) {
    static const char *const places[][2] = {
        {"XDG_STATE_HOME", "voxshade"}, {"LOCALAPPDATA", "voxshade"}, {"HOME", ".local/state/voxshade"}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *start = getenv(places[i][0]);
        if (start && *start)
            return path_join(arena, start, places[i][1]);
    }
    return NULL;
}

const char *os_data_folder(Arena *arena) {
    const char *program = platform_program_path(arena);
    const char *installed =
        program ? os_real_path(arena, path_join(arena, path_folder(arena, program), "../share/voxshade")) : NULL;
    return installed ? installed : VOXSHADE_SOURCE_DIR;
}

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double os_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double os_thread_seconds(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

void os_settle_time_zone(void) {
#ifdef __GLIBC__
    setenv("TZ", ":/etc/localtime", 0);
#endif
}
