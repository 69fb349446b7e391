#include "base/os.h"

#include "base/array.h"
#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

FileInfo os_file_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (FileInfo){FILE_MISSING, 0, 0};
    FileKind kind = S_ISREG(status.st_mode) ? FILE_REGULAR : S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_OTHER;
    return (FileInfo){kind, status.st_size, status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec};
}

ptrdiff_t os_read_range(const char *path, uint64_t offset, void *buffer, size_t size) {
    // Not blocking, so that a named pipe fails instead of hanging.
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return -1;
    size_t done = 0;
    ssize_t count = 1;
    while (done < size && (count = pread(file, (char *)buffer + done, size - done, (off_t)(offset + done))) > 0)
        done += count;
    close(file);
    return count < 0 ? -1 : (ptrdiff_t)done;
}

bool os_read_file(const char *path, Text *out, Diags *diags) {
    FileInfo info = os_file_info(path);
    if (info.kind != FILE_REGULAR) {
        diag_error(diags, "file-unreadable", IN_FILE(path), "%s",
                   info.kind == FILE_MISSING ? strerror(errno) : "not a file");
        return false;
    }
    if (info.size > FILE_SIZE_LIMIT) {
        diag_error(diags, "file-too-large", IN_FILE(path), "larger than the limit of %d MiB", FILE_SIZE_LIMIT >> 20);
        return false;
    }
    size_t start = out->len;
    ptrdiff_t count = os_read_range(path, 0, text_extend(out, info.size), info.size);
    out->len = start + (count > 0 ? count : 0);
    out->ptr[out->len] = '\0';
    if (count < 0)
        diag_error(diags, "file-unreadable", IN_FILE(path), "%s", strerror(errno));
    return count >= 0;
}

static void make_folders(Arena *arena, const char *path) {
    if (mkdir(path, 0777) != 0 && errno == ENOENT && strcmp(path, ".") != 0) {
        make_folders(arena, path_folder(arena, path));
        mkdir(path, 0777);
    }
}

static bool write_whole(const char *path, Str content) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = content.len == 0 || fwrite(content.ptr, content.len, 1, file) == 1;
    return fclose(file) == 0 && written;
}

static bool replace_file(Arena *arena, const char *path, Str content) {
    make_folders(arena, path_folder(arena, path));
    const char *temporary = arena_printf(arena, "%s.%d.tmp", path, (int)getpid());
    if (write_whole(temporary, content) && rename(temporary, path) == 0)
        return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool os_write_file(const char *path, Str content, Diags *diags) {
    Arena arena = {0};
    // Renaming would replace a device such as /dev/null with a file.
    bool written =
        os_file_info(path).kind == FILE_OTHER ? write_whole(path, content) : replace_file(&arena, path, content);
    if (!written)
        diag_error(diags, "file-unwritable", IN_FILE(path), "cannot write: %s", strerror(errno));
    arena_free(&arena);
    return written;
}

const char **os_list_folder(Arena *arena, const char *path) {
    const char **names = NULL;
    DIR *folder = opendir(path);
    if (!folder)
        return NULL;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            arrput(names, str_copy(arena, str_from(entry->d_name)));
    closedir(folder);
    strings_sort(names, arrlenu(names));
    return names;
}

const char *os_real_path(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? str_copy(arena, str_from(resolved)) : NULL;
}

bool os_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

const char *os_data_folder(Arena *arena) {
    const char *program = os_real_path(arena, "/proc/self/exe");
    const char *installed =
        program ? os_real_path(arena, path_join(arena, path_folder(arena, program), "../share/voxshade")) : NULL;
    return installed ? installed : VOXSHADE_SOURCE_DIR;
}

double os_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int os_processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

double os_peak_memory_mb(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

void os_defer_stop_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

bool os_stop_requested(void) {
    sigset_t pending;
    return sigpending(&pending) == 0 && (sigismember(&pending, SIGTERM) || sigismember(&pending, SIGINT));
}
