// Listing opens no pack, so a damaged one spoils only itself.
#include "viewer/catalog.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "base/tree.h"
#include "pack/pack.h"

void catalog_free(Catalog *catalog) {
    arrfree(catalog->packs);
    arena_free(&catalog->arena);
}

static ptrdiff_t find(const Catalog *catalog, const char *pack) {
    array_each (each, catalog->packs)
        if (strcmp(*each, pack) == 0)
            return each - catalog->packs;
    return -1;
}

static void add(Catalog *catalog, const char *pack) {
    if (find(catalog, pack) < 0)
        arrput(catalog->packs, str_copy(&catalog->arena, str_from(pack)));
}

void catalog_refresh(Catalog *catalog, const char *data_folder, const char *current) {
    Catalog fresh = {0};
    fresh.packs = pack_list_installed(data_folder, &fresh.arena);
    array_each (pack, catalog->packs)
        if (os_file_info(*pack).kind != FILE_MISSING)
            add(&fresh, *pack);
    add(&fresh, current);
    catalog_point_at(&fresh, current);
    if (catalog->packs)
        catalog_point_at(&fresh, catalog->packs[catalog->cursor]);
    catalog_free(catalog);
    *catalog = fresh;
}

void catalog_point_at(Catalog *catalog, const char *pack) {
    if (find(catalog, pack) >= 0)
        catalog->cursor = find(catalog, pack);
}

const char *catalog_next(const Catalog *catalog, const char *current) {
    for (size_t step = 1, count = arrlenu(catalog->packs); step <= count; step++) {
        const char *pack = catalog->packs[(catalog->cursor + step) % count];
        if (strcmp(pack, current) != 0)
            return pack;
    }
    return current;
}

static bool is_zip(const char *path) {
    char start[2];
    return os_read_range(path, 0, start, sizeof start) == sizeof start && memcmp(start, "PK", sizeof start) == 0;
}

static bool has_files_in(const Tree *tree, const char *folder) {
    Arena arena = {0};
    const char **files = tree_list(tree, &arena, folder, NULL);
    bool has_files = files != NULL;
    arrfree(files);
    arena_free(&arena);
    return has_files;
}

const char *catalog_setting_for(const char *path, Diags *diags) {
    FileKind kind = os_file_info(path).kind;
    if (kind == FILE_FOLDER && str_is(path_name(path), "shaders"))
        return "pack";
    if (kind != FILE_FOLDER && !(kind == FILE_REGULAR && is_zip(path)))
        return "world";
    Tree *tree = tree_open(path, (const char *const[]){"shaders", "assets", "level.dat", "region", NULL}, diags);
    if (!tree)
        return NULL;
    const char *setting = has_files_in(tree, "shaders") ? "pack" : has_files_in(tree, "assets") ? "resources" : "world";
    tree_close(tree);
    return setting;
}
