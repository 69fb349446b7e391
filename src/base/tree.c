#include "base/tree.h"

#include "base/archive.h"
#include "base/array.h"
#include "base/map.h"
#include "base/os.h"
#include "base/path.h"

#include <stdlib.h>

// How deep a wrapper folder may nest, and how deep a listing goes.
enum { WRAPPER_DEPTH_LIMIT = 3, LISTING_DEPTH_LIMIT = 32 };

typedef struct {
    const char *path;
    size_t index;
} ZipEntry;

struct Tree {
    Arena arena;
    const char *folder; // the root on disk; NULL for a zip
    const char *fence;  // the folder that was opened, which links may not leave
    Archive *zip;
    ZipEntry *entries;
    Map entry_by_path;
};

static bool is_marker(const char *const *markers, Str name) {
    for (; markers && *markers; markers++)
        if (str_is(name, *markers))
            return true;
    return false;
}

// What version control and macOS leave behind is no part of the content.
static bool is_litter(Str name) {
    return str_is(name, ".git") || str_is(name, "__MACOSX") || str_is(name, ".DS_Store") || str_starts(name, "._");
}

static bool is_inside(const Tree *tree, Arena *arena, const char *disk_path) {
    Str real = str_from(os_real_path(arena, disk_path));
    return str_strip_prefix(&real, tree->fence) && (real.len == 0 || real.ptr[0] == '/');
}

// The shallowest folders that hold a marker, each relative to the top and with its last slash.
typedef struct {
    const char *const *markers;
    int depth;
    const char *first, *second; // by byte value; NULL if there are not so many
} Roots;

static void offer_root(Roots *roots, Arena *arena, Str folder, int depth) {
    if (depth > roots->depth)
        return;
    if (depth < roots->depth)
        *roots = (Roots){roots->markers, depth, NULL, NULL};
    int order = roots->first ? str_compare(folder, str_from(roots->first)) : -1;
    if (order < 0) {
        roots->second = roots->first;
        roots->first = str_copy(arena, folder);
    } else if (order > 0 && (!roots->second || str_compare(folder, str_from(roots->second)) < 0)) {
        roots->second = str_copy(arena, folder);
    }
}

// Links are not followed: what one may lead to is met by its own name.
static void find_roots_on_disk(Tree *tree, const char *folder, int depth, Roots *roots) {
    Arena scratch = {0};
    const char *disk_folder = path_join(&scratch, tree->fence, folder);
    FolderEntry *entries = os_folder_entries(&scratch, disk_folder);
    array_each (entry, entries)
        if (is_marker(roots->markers, str_from(entry->name)))
            offer_root(roots, &tree->arena, str_from(folder), depth);
    array_each (entry, entries)
        if (depth < roots->depth && !entry->plain_file && !is_litter(str_from(entry->name)) &&
            !os_is_link(path_join(&scratch, disk_folder, entry->name)))
            find_roots_on_disk(tree, arena_printf(&scratch, "%s%s/", folder, entry->name), depth + 1, roots);
    arrfree(entries);
    arena_free(&scratch);
}

static void open_folder(Tree *tree, const char *path, Roots *roots) {
    tree->fence = os_real_path(&tree->arena, path);
    if (roots->markers)
        find_roots_on_disk(tree, "", 0, roots);
    tree->folder = os_real_path(&tree->arena, path_join(&tree->arena, path, roots->first ? roots->first : ""));
}

static bool has_litter(const char *path) {
    for (Str rest = str_from(path), part; str_next_field(&rest, '/', &part);)
        if (is_litter(part))
            return true;
    return false;
}

static void index_zip(Tree *tree) {
    for (size_t i = 0; i < archive_count(tree->zip); i++) {
        Str name = archive_name(tree->zip, i);
        const char *path = path_normalize(&tree->arena, name);
        if (path && *path && !str_ends(name, "/") && !str_ends(name, "\\") && !has_litter(path))
            arrput(tree->entries, ((ZipEntry){path, i}));
    }
}

static void find_roots_in_zip(Tree *tree, Roots *roots) {
    array_each (entry, tree->entries) {
        Str rest = str_from(entry->path), part;
        for (int depth = 0; depth <= roots->depth && str_next_field(&rest, '/', &part); depth++)
            if (is_marker(roots->markers, part))
                offer_root(roots, &tree->arena, (Str){entry->path, part.ptr - entry->path}, depth);
    }
}

static bool open_zip(Tree *tree, const char *path, Roots *roots, Diags *diags) {
    tree->zip = archive_open(path, diags);
    if (!tree->zip)
        return false;
    index_zip(tree);
    find_roots_in_zip(tree, roots);
    const char *root = roots->first ? roots->first : "";
    array_each (entry, tree->entries) {
        Str relative = str_from(entry->path);
        entry->path = str_strip_prefix(&relative, root) ? relative.ptr : NULL;
        if (entry->path)
            map_put(&tree->entry_by_path, relative, entry);
    }
    return true;
}

Tree *tree_open(const char *path, const char *const *markers, Diags *diags) {
    FileKind kind = os_file_info(path).kind;
    if (kind != FILE_FOLDER && kind != FILE_REGULAR) {
        diag_error(diags, "file-unreadable", IN_FILE(path), "%s",
                   kind == FILE_MISSING ? "no such file or folder" : "neither a file nor a folder");
        return NULL;
    }
    Tree *tree = MEM_NEW(Tree);
    Roots roots = {markers, .depth = WRAPPER_DEPTH_LIMIT};
    if (kind == FILE_FOLDER) {
        open_folder(tree, path, &roots);
    } else if (!open_zip(tree, path, &roots, diags)) {
        tree_close(tree);
        return NULL;
    }
    if (roots.second)
        diag_warning(diags, "root-ambiguous", IN_FILE(path), "it holds both %s and %s; only the first is read",
                     roots.first, roots.second);
    return tree;
}

void tree_close(Tree *tree) {
    if (!tree)
        return;
    archive_close(tree->zip);
    arrfree(tree->entries);
    map_free(&tree->entry_by_path);
    arena_free(&tree->arena);
    free(tree);
}

const char *tree_disk_path(const Tree *tree, Arena *arena, const char *path) {
    const char *relative = tree->folder ? path_normalize(arena, str_from(path)) : NULL;
    if (!relative)
        return NULL;
    return *relative ? arena_printf(arena, "%s/%s", tree->folder, relative) : tree->folder;
}

static const char *find_on_disk(const Tree *tree, Arena *arena, const char *path) {
    const char *disk_path = tree_disk_path(tree, arena, path);
    bool usable = disk_path && os_file_info(disk_path).kind == FILE_REGULAR && is_inside(tree, arena, disk_path);
    return usable ? disk_path : NULL;
}

static const ZipEntry *find_in_zip(const Tree *tree, Arena *arena, const char *path) {
    return map_get(&tree->entry_by_path, str_from(path_normalize(arena, str_from(path))));
}

bool tree_has_file(const Tree *tree, const char *path) {
    Arena arena = {0};
    bool found = find_in_zip(tree, &arena, path) || find_on_disk(tree, &arena, path);
    arena_free(&arena);
    return found;
}

bool tree_read(const Tree *tree, const char *path, Text *out, Diags *diags) {
    if (tree_has_file(tree, path))
        return tree_read_listed(tree, path, FILE_SIZE_LIMIT, out, diags);
    diag_error(diags, "file-unreadable", IN_FILE(path), "no such file");
    return false;
}

bool tree_read_listed(const Tree *tree, const char *path, size_t limit, Text *out, Diags *diags) {
    Arena arena = {0};
    const ZipEntry *entry = tree->zip ? find_in_zip(tree, &arena, path) : NULL;
    bool read = entry ? archive_read(tree->zip, entry->index, entry->path, limit, out, diags)
                      : os_read_file_within(tree_disk_path(tree, &arena, path), limit, out, diags);
    arena_free(&arena);
    return read;
}

typedef struct {
    const Tree *tree;
    Arena *arena;
    Diags *diags;
    const char **paths;
    ptrdiff_t names_left; // many links to one large folder would otherwise list it each time
} Listing;

static bool may_enter(const Listing *listing, Arena *scratch, const char *path) {
    const char *disk_path = tree_disk_path(listing->tree, scratch, path);
    bool inside = is_inside(listing->tree, scratch, disk_path);
    if (!inside && listing->diags && os_is_link(disk_path))
        diag_warning(listing->diags, "link-outside", IN_FILE(path), "this link leads out of %s, so it is not followed",
                     listing->tree->fence);
    return inside;
}

// A link to a folder is followed, but not another below it, which ends any loop.
static void list_on_disk(Listing *listing, const char *folder, int depth, bool below_link) {
    Arena scratch = {0};
    const char *disk_folder = tree_disk_path(listing->tree, &scratch, folder);
    FolderEntry *entries = may_enter(listing, &scratch, folder) ? os_folder_entries(&scratch, disk_folder) : NULL;
    listing->names_left -= arrlen(entries);
    array_each (entry, entries) {
        if (listing->names_left < 0 || is_litter(str_from(entry->name)) || strchr(entry->name, '\\'))
            continue;
        const char *path = path_join(listing->arena, folder, entry->name);
        if (entry->plain_file) {
            arrput(listing->paths, path);
            continue;
        }
        const char *disk_path = arena_printf(&scratch, "%s/%s", disk_folder, entry->name);
        FileKind kind = os_file_info(disk_path).kind;
        bool link = os_is_link(disk_path);
        if (kind == FILE_REGULAR && (!link || may_enter(listing, &scratch, path)))
            arrput(listing->paths, path);
        else if (kind == FILE_FOLDER && depth < LISTING_DEPTH_LIMIT && !(link && below_link))
            list_on_disk(listing, path, depth + 1, link || below_link);
    }
    arrfree(entries);
    arena_free(&scratch);
}

static void list_in_zip(Listing *listing, const char *folder) {
    const char *prefix = *folder ? arena_printf(listing->arena, "%s/", folder) : "";
    size_t length = strlen(prefix);
    array_each (entry, listing->tree->entries)
        if (entry->path && strncmp(entry->path, prefix, length) == 0 &&
            map_get(&listing->tree->entry_by_path, str_from(entry->path)) == entry && --listing->names_left >= 0)
            arrput(listing->paths, str_copy(listing->arena, str_from(entry->path)));
}

const char **tree_list(const Tree *tree, Arena *arena, const char *folder, Diags *diags) {
    folder = path_normalize(arena, str_from(folder));
    if (!folder)
        return NULL;
    Listing listing = {tree, arena, diags, .names_left = TREE_NAME_LIMIT};
    if (tree->folder)
        list_on_disk(&listing, folder, 0, false);
    else
        list_in_zip(&listing, folder);
    if (listing.names_left < 0) {
        if (diags)
            diag_error(diags, "too-many-files", IN_FILE(*folder ? folder : "."), "more than the limit of %d files",
                       TREE_NAME_LIMIT);
        arrfree(listing.paths);
    }
    strings_sort(listing.paths, arrlenu(listing.paths));
    return listing.paths;
}
