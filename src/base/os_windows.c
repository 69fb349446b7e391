// The calls that Windows makes differently. Paths are UTF-8 because cmake/windows.manifest says so.
#include "base/os.h"
#include "base/path.h"
#include "base/platform.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <sys/stat.h>
#include <windows.h>

#include <psapi.h>

static uint64_t join_halves(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

FileInfo os_file_info(const char *path) {
    const uint64_t unix_epoch = UINT64_C(116444736000000000); // in Windows's steps of 100 ns
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &data)) {
        errno = ENOENT;
        return (FileInfo){FILE_MISSING, 0, 0};
    }
    uint64_t modified = join_halves(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime);
    return (FileInfo){data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
                      join_halves(data.nFileSizeHigh, data.nFileSizeLow), (int64_t)((modified - unix_epoch) * 100)};
}

ptrdiff_t os_read_range(const char *path, uint64_t offset, void *buffer, size_t size) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return -1;
    ptrdiff_t count = _fseeki64(file, (int64_t)offset, SEEK_SET) == 0 ? (ptrdiff_t)fread(buffer, 1, size, file) : -1;
    fclose(file);
    return count;
}

const char *os_real_path(Arena *arena, const char *path) {
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    DWORD size = GetFinalPathNameByHandleA(file, NULL, 0, 0) + 1;
    char *resolved = arena_alloc(arena, size, 1);
    GetFinalPathNameByHandleA(file, resolved, size, 0);
    CloseHandle(file);
    Str plain = str_from(path_forward_slashes(arena, str_from(resolved)));
    if (str_strip_prefix(&plain, "//?/UNC"))
        return arena_printf(arena, "/%s", plain.ptr);
    return str_strip_prefix(&plain, "//?/") ? plain.ptr : NULL;
}

bool os_is_link(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
}

int os_processor_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

double os_peak_memory_mb(void) {
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return (double)memory.PeakWorkingSetSize / (1024 * 1024);
}

// Windows asks a program to stop by closing its window.
void os_defer_stop_signals(void) {
}

bool os_stop_requested(void) {
    return false;
}

bool platform_is_plain_file(const struct dirent *entry) {
    (void)entry;
    return false;
}

bool platform_make_folder(const char *path) {
    return _mkdir(path) == 0;
}

// A new file takes the permissions of its folder.
FILE *platform_create_file(const char *path, const char *like) {
    (void)like;
    int file = _open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return file < 0 ? NULL : mem_or_abort(_fdopen(file, "wb"));
}

bool platform_sync(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

// Files that a cloud drive keeps look like links, and lead to themselves.
const char *platform_link_target(Arena *arena, const char *path) {
    const char *target = os_is_link(path) ? os_real_path(arena, path) : NULL;
    return target && strcmp(target, path) != 0 ? target : NULL;
}

bool platform_rename(const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

const char *platform_program_path(Arena *arena) {
    char path[4 * MAX_PATH];
    return GetModuleFileNameA(NULL, path, sizeof path) ? os_real_path(arena, path) : NULL;
}
