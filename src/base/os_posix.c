// The calls that Linux and macOS make differently from Windows.
#include "base/os.h"
#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#define MAXRSS_PER_MB (1024 * 1024)
#else
#define MAXRSS_PER_MB 1024
#endif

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

const char *os_real_path(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? str_copy(arena, str_from(resolved)) : NULL;
}

bool os_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

int os_processor_count(void) {
#ifdef __APPLE__
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
#else
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
#endif
}

double os_peak_memory_mb(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / MAXRSS_PER_MB;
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

bool platform_is_plain_file(const struct dirent *entry) {
    return entry->d_type == DT_REG;
}

bool platform_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

FILE *platform_create_file(const char *path, const char *like) {
    struct stat model;
    bool modelled = like && stat(like, &model) == 0;
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, modelled ? 0600 : 0666);
    if (file < 0)
        return NULL;
    if (modelled) {
        // Only root may give a file away, but others may keep its group. Some file systems have neither.
        (void)!(fchown(file, model.st_uid, model.st_gid) == 0 || fchown(file, (uid_t)-1, model.st_gid) == 0);
        fchmod(file, model.st_mode & 0777);
    }
    return mem_or_abort(fdopen(file, "wb"));
}

bool platform_sync(FILE *file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP; // where the file system has no such call
}

const char *platform_link_target(Arena *arena, const char *path) {
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target);
    return length > 0 ? str_copy(arena, (Str){target, length}) : NULL;
}

bool platform_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

const char *platform_program_path(Arena *arena) {
    char path[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(path, &(uint32_t){sizeof path});
#endif
    return os_real_path(arena, path);
}
