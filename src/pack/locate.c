// From the name of a pack to its place on disk, and back.
#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "base/suggest.h"
#include "pack/contents.h"

#define USER_PACKS "shaderpacks"

static const struct {
    const char *name, *folder;
} BUILT_IN[] = {{"classic", "shaders/classic"}, {"physical", "shaders/physical"}, {"none", "shaders/plain"}};

static bool exists(const char *path) {
    return os_file_info(path).kind != FILE_MISSING;
}

// People point at a pack's shaders/ folder as readily as at the pack.
static const char *pack_root(Arena *arena, const char *path) {
    const char *real = os_real_path(arena, path);
    bool inside = real && str_is(path_name(real), "shaders") && !exists(path_join(arena, real, "shaders"));
    return inside ? path_folder(arena, real) : path;
}

static const char *settings_beside(Arena *arena, const char *path) {
    Str name = path_name(path);
    if (name.len == 0 || str_is(name, ".") || str_is(name, ".."))
        path = os_real_path(arena, path);
    name = path_name(path);
    return path_join(arena, path_folder(arena, path), arena_printf(arena, "%.*s.txt", STR_ARG(name)));
}

static void report_missing(Pack *pack, const char *name, Diags *diags) {
    Suggestion suggestion = {.wanted = str_from(name)};
    for (size_t i = 0; i < COUNT_OF(BUILT_IN); i++)
        suggestion_offer(&suggestion, BUILT_IN[i].name);
    const char **installed = os_list_folder(&pack->arena, USER_PACKS);
    array_each (other, installed)
        suggestion_offer(&suggestion, *other);
    arrfree(installed);
    diag_error(diags, "pack-missing", NOWHERE,
               "'%s' is not a folder, a zip, a pack in " USER_PACKS "/ or a built-in pack%s", name,
               suggestion_hint(&suggestion, "", &pack->arena));
}

// A built-in name comes first, so that the default never depends on the working directory. "./classic" is a path.
bool pack_locate(Pack *pack, const char *name, const char *data_folder, Diags *diags) {
    Arena *arena = &pack->arena;
    for (size_t i = 0; i < COUNT_OF(BUILT_IN); i++) {
        if (strcmp(name, BUILT_IN[i].name) == 0) {
            pack->path = path_join(arena, data_folder, BUILT_IN[i].folder);
            pack->settings_path = arena_printf(arena, USER_PACKS "/%s.txt", name);
            pack->built_in_name = BUILT_IN[i].name;
            pack->is_plain = strcmp(name, "none") == 0;
            return true;
        }
    }
    const char *installed = path_join(arena, USER_PACKS, name);
    const char *candidates[] = {str_copy(arena, str_from(name)), installed, arena_printf(arena, "%s.zip", installed)};
    for (size_t i = 0; *name && i < COUNT_OF(candidates); i++) {
        if (exists(candidates[i])) {
            pack->path = pack_root(arena, candidates[i]);
            pack->settings_path = settings_beside(arena, pack->path);
            return true;
        }
    }
    report_missing(pack, name, diags);
    return false;
}

// A link keeps its own name, because the settings file lies beside the link.
static const char *absolute_path(Arena *arena, const char *path) {
    const char *folder = os_real_path(arena, path_folder(arena, path)), *name = str_copy(arena, path_name(path));
    const char *full = folder && os_is_link(path_join(arena, folder, name)) ? path_join(arena, folder, name)
                                                                            : os_real_path(arena, path);
    return full ? full : str_copy(arena, str_from(path));
}

const char *pack_full_name(const Pack *pack, Arena *arena) {
    return pack->built_in_name ? pack->built_in_name : absolute_path(arena, pack->path);
}

const char **pack_list_installed(const char *data_folder, Arena *arena) {
    const char **packs = NULL, **names = os_list_folder(arena, USER_PACKS);
    for (size_t i = 0; i < COUNT_OF(BUILT_IN); i++)
        if (exists(path_join(arena, data_folder, BUILT_IN[i].folder)))
            arrput(packs, BUILT_IN[i].name);
    array_each (name, names) {
        const char *path = absolute_path(arena, path_join(arena, USER_PACKS, *name)), *dot = strrchr(*name, '.');
        bool is_zip = dot && str_is_nocase(str_from(dot), ".zip");
        if (**name != '.' && (is_zip || os_file_info(path).kind == FILE_FOLDER))
            arrput(packs, path);
    }
    arrfree(names);
    return packs;
}
