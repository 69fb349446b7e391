#include "base/archive.h"

#include "base/os.h"

#include <pthread.h>
#include <stdlib.h>
#include <zip.h>

enum {
    INDEX_BYTE_LIMIT = 32 << 20,
    // All files together may unpack to the allowance, plus so many times the size of the zip.
    UNPACKED_ALLOWANCE = 256 << 20,
    UNPACKED_RATIO = 250,
};

struct Archive {
    pthread_mutex_t lock; // libzip serves one thread at a time
    zip_t *zip;
    zip_source_t *file;
    int64_t read_allowance;
};

// libzip takes in the whole index on opening, however long it is, so it reads through this, which can cut it short.
static zip_int64_t metered_source(void *context, void *data, zip_uint64_t size, zip_source_cmd_t command) {
    Archive *archive = context;
    const zip_source_args_seek_t *seek = data;
    switch (command) {
    case ZIP_SOURCE_OPEN:
        return zip_source_open(archive->file);
    case ZIP_SOURCE_READ:
        archive->read_allowance -= (int64_t)size;
        return archive->read_allowance < 0 ? -1 : zip_source_read(archive->file, data, size);
    case ZIP_SOURCE_SEEK:
        return zip_source_seek(archive->file, seek->offset, seek->whence);
    case ZIP_SOURCE_TELL:
        return zip_source_tell(archive->file);
    case ZIP_SOURCE_STAT:
        return zip_source_stat(archive->file, data) < 0 ? -1 : (zip_int64_t)sizeof(zip_stat_t);
    case ZIP_SOURCE_CLOSE:
        return zip_source_close(archive->file);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(zip_source_error(archive->file), data, size);
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE | ZIP_SOURCE_MAKE_COMMAND_BITMASK(ZIP_SOURCE_ACCEPT_EMPTY);
    default: // nothing to free, and an empty file is no zip
        return 0;
    }
}

static bool read_index(Archive *archive, const char *path, Diags *diags) {
    zip_error_t error;
    zip_error_init(&error);
    archive->read_allowance = INDEX_BYTE_LIMIT;
    archive->file = zip_source_file_create(path, 0, -1, &error);
    zip_source_t *source = archive->file ? zip_source_function_create(metered_source, archive, &error) : NULL;
    archive->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!archive->zip)
        zip_source_free(source);
    bool too_long = archive->read_allowance < 0;
    if (too_long)
        diag_error(diags, "zip-too-large", IN_FILE(path), "its list of files is longer than the limit of %d MiB",
                   INDEX_BYTE_LIMIT >> 20);
    else if (!archive->zip)
        diag_error(diags, "zip-damaged", IN_FILE(path), "neither a folder nor a readable zip: %s",
                   zip_error_strerror(&error));
    zip_error_fini(&error);
    archive->read_allowance = INT64_MAX;
    return archive->zip && !too_long;
}

static uint64_t unpacked_size(zip_t *zip, size_t index) {
    zip_stat_t status;
    return zip_stat_index(zip, index, 0, &status) == 0 && (status.valid & ZIP_STAT_SIZE) ? status.size : 0;
}

// Entries may share their data, so the ratio of each alone would say nothing.
static bool check_ratio(Archive *archive, const char *path, Diags *diags) {
    double total = 0;
    for (size_t i = 0; i < archive_count(archive); i++)
        total += (double)unpacked_size(archive->zip, i);
    bool plausible = total <= UNPACKED_ALLOWANCE + UNPACKED_RATIO * (double)os_file_info(path).size;
    if (!plausible)
        diag_error(diags, "zip-too-large", IN_FILE(path),
                   "it unpacks to %.0f MiB, past the limit of %d MiB plus %d times its size", total / (1 << 20),
                   UNPACKED_ALLOWANCE >> 20, UNPACKED_RATIO);
    return plausible;
}

Archive *archive_open(const char *path, Diags *diags) {
    Archive *archive = MEM_NEW(Archive);
    pthread_mutex_init(&archive->lock, NULL);
    if (read_index(archive, path, diags) && check_ratio(archive, path, diags))
        return archive;
    archive_close(archive);
    return NULL;
}

void archive_close(Archive *archive) {
    if (!archive)
        return;
    if (archive->zip)
        zip_discard(archive->zip);
    zip_source_free(archive->file);
    pthread_mutex_destroy(&archive->lock);
    free(archive);
}

size_t archive_count(Archive *archive) {
    return (size_t)zip_get_num_entries(archive->zip, 0);
}

Str archive_name(Archive *archive, size_t index) {
    pthread_mutex_lock(&archive->lock);
    Str name = str_from(zip_get_name(archive->zip, index, 0));
    pthread_mutex_unlock(&archive->lock);
    return name;
}

// Returns what went wrong, or NULL.
static const char *unpack(zip_t *zip, size_t index, size_t size, Text *out) {
    zip_file_t *file = zip_fopen_index(zip, index, 0);
    if (!file)
        return zip_strerror(zip);
    // The checksum is only compared on reading past the end.
    char beyond;
    bool whole = zip_fread(file, text_extend(out, size), size) == (zip_int64_t)size && zip_fread(file, &beyond, 1) == 0;
    zip_fclose(file);
    if (whole)
        return NULL;
    out->len -= size;
    out->ptr[out->len] = '\0';
    return "its data is damaged";
}

bool archive_read(Archive *archive, size_t index, const char *name, size_t limit, Text *out, Diags *diags) {
    pthread_mutex_lock(&archive->lock);
    uint64_t size = unpacked_size(archive->zip, index);
    bool fits = os_check_size(name, size, limit, diags);
    const char *fault = fits ? unpack(archive->zip, index, size, out) : NULL;
    if (fault)
        diag_error(diags, "zip-damaged", IN_FILE(name), "cannot be read from the zip: %s", fault);
    pthread_mutex_unlock(&archive->lock);
    return fits && !fault;
}
