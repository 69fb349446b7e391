// Files, folders, clocks and signals. Paths are UTF-8 with forward slashes.
#pragma once

#include "base/diag.h"

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_OTHER } FileKind;

typedef struct {
    FileKind kind;
    uint64_t size;
    int64_t modified_ns;
} FileInfo;

enum { FILE_SIZE_LIMIT = 512 << 20 };

// Follows links.
FileInfo os_file_info(const char *path);
// Appends the file to *out. Reports "file-unreadable" or "file-too-large".
bool os_read_file(const char *path, Text *out, Diags *diags);
// As os_read_file, for at most `limit` bytes.
bool os_read_file_within(const char *path, size_t limit, Text *out, Diags *diags);
// Reports "file-too-large" if the size is past the limit, which is a whole number of MiB.
bool os_check_size(const char *path, uint64_t size, size_t limit, Diags *diags);
// Reads up to `size` bytes at `offset`. Returns how many were read, or -1.
ptrdiff_t os_read_range(const char *path, uint64_t offset, void *buffer, size_t size);
// Makes the folders above, writes a temporary file and renames it, so that the old file stays whole until the new one
// is. Keeps the old one's permissions. A link is replaced, as it may have come with a stranger's pack and lead
// anywhere. Reports "file-unwritable".
bool os_write_file(const char *path, Str content, Diags *diags);
// For a path that the user chose: as os_write_file, but a link stays and the file that it leads to is replaced.
bool os_write_chosen_file(const char *path, Str content, Diags *diags);
// The names in a folder, sorted by byte value, as an stb_ds array. Empty if it cannot be read.
const char **os_list_folder(Arena *arena, const char *path);
typedef struct {
    const char *name;
    bool plain_file; // known to be a regular file and no link, without asking for each
} FolderEntry;
// As os_list_folder, in no order.
FolderEntry *os_folder_entries(Arena *arena, const char *path);
// Absolute, with links resolved. NULL if nothing is there.
const char *os_real_path(Arena *arena, const char *path);
bool os_is_link(const char *path);

// The folder that holds assets/ and shaders/: share/voxshade beside the installed program, else the source tree.
const char *os_data_folder(Arena *arena);
// Where to remember small things between runs. It need not exist. NULL if the user has no home.
const char *os_state_folder(Arena *arena);

// Monotonic. For measuring and for the window; never for a shot.
double os_seconds(void);
// The processor time that this thread has used, which a busy machine does not stretch.
double os_thread_seconds(void);
int os_processor_count(void);
double os_peak_memory_mb(void);

// Stops glibc looking at the time zone's file for every date that libzip converts, which is most of the time that a
// large zip takes to open. Call before any thread starts.
void os_settle_time_zone(void);

// Holds back SIGTERM and SIGINT so that os_stop_requested() can poll for them. Call before any thread starts.
void os_defer_stop_signals(void);
bool os_stop_requested(void);
