#include "formats/store.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"

#include <pthread.h>
#include <stdlib.h>

// A file in a zip can only be unpacked whole, so the last few are kept: enough regions for the widest view.
enum { KEPT_FILES = 16, KEPT_BYTES = 256 << 20 };

typedef struct {
    const char *path;
    Text content;
} KeptFile;

struct Store {
    Arena arena;
    Tree *zip; // NULL on disk
    const char *zip_path;
    const char **zip_files;
    Diags *diags;
    pthread_mutex_t lock;
    KeptFile *kept; // the most recently used first
};

Store *store_on_disk(void) {
    Store *store = MEM_NEW(Store);
    pthread_mutex_init(&store->lock, NULL);
    return store;
}

Store *store_in_zip(Tree *zip, const char *path, Diags *diags) {
    Store *store = store_on_disk();
    store->zip = zip;
    store->zip_path = str_copy(&store->arena, str_from(path));
    store->zip_files = tree_list(zip, &store->arena, "", diags);
    store->diags = diags;
    return store;
}

void store_close(Store *store) {
    array_each (file, store->kept)
        text_free(&file->content);
    arrfree(store->kept);
    arrfree(store->zip_files);
    tree_close(store->zip);
    pthread_mutex_destroy(&store->lock);
    arena_free(&store->arena);
    free(store);
}

const char **store_list(const Store *store, Arena *arena, const char *folder) {
    if (!store->zip)
        return os_list_folder(arena, folder);
    const char **names = NULL, *prefix = *folder ? arena_printf(arena, "%s/", folder) : "";
    size_t count = arrlenu(store->zip_files);
    for (size_t i = strings_search(store->zip_files, count, prefix); i < count;) {
        Str rest = str_from(store->zip_files[i]), name;
        if (!str_strip_prefix(&rest, prefix))
            break;
        bool is_folder = str_cut(rest, '/', &name, &rest);
        arrput(names, str_copy(arena, name));
        // '0' follows '/', so this steps over all that the folder holds.
        i = is_folder ? strings_search(store->zip_files, count, arena_printf(arena, "%s%s0", prefix, arrlast(names)))
                      : i + 1;
    }
    return names;
}

bool store_has_file(const Store *store, const char *path) {
    return store->zip ? tree_has_file(store->zip, path) : os_file_info(path).kind == FILE_REGULAR;
}

static void drop_oldest(Store *store) {
    size_t bytes = 0;
    array_each (file, store->kept)
        bytes += file->content.len;
    while (arrlen(store->kept) > KEPT_FILES || (arrlen(store->kept) > 4 && bytes > KEPT_BYTES)) {
        KeptFile oldest = arrpop(store->kept);
        bytes -= oldest.content.len;
        text_free(&oldest.content);
    }
}

static Str unpacked(Store *store, const char *path) {
    KeptFile found = {0};
    for (ptrdiff_t i = 0; !found.path && i < arrlen(store->kept); i++) {
        if (strcmp(store->kept[i].path, path) == 0) {
            found = store->kept[i];
            arrdel(store->kept, i);
        }
    }
    if (!found.path) {
        found.path = str_copy(&store->arena, str_from(path));
        tree_read(store->zip, path, &found.content, store->diags);
    }
    arrins(store->kept, 0, found);
    drop_oldest(store);
    return text_str(&found.content);
}

size_t store_read_range(Store *store, const char *path, uint64_t offset, void *buffer, size_t size) {
    if (!store->zip) {
        ptrdiff_t count = os_read_range(path, offset, buffer, size);
        return count > 0 ? count : 0;
    }
    pthread_mutex_lock(&store->lock);
    Str piece = str_slice(unpacked(store, path), offset, offset + size);
    if (piece.len > 0)
        memcpy(buffer, piece.ptr, piece.len);
    pthread_mutex_unlock(&store->lock);
    return piece.len;
}

bool store_read(const Store *store, const char *path, size_t limit, Text *out) {
    Diags *ignored = diags_create();
    bool read = store_has_file(store, path) && (store->zip ? tree_read_listed(store->zip, path, limit, out, ignored)
                                                           : os_read_file_within(path, limit, out, ignored));
    diags_destroy(ignored);
    return read;
}

const char *store_label(const Store *store, Arena *arena, const char *path) {
    return store->zip ? path_join(arena, store->zip_path, path) : path;
}
