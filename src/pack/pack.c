#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "base/suggest.h"
#include "pack/contents.h"
#include "pack/survey.h"

#include <stdlib.h>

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
static bool locate(Pack *pack, const char *name, const char *data_folder, Diags *diags) {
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

static uint64_t hash_file_state(uint64_t hash, const char *path) {
    FileInfo info = os_file_info(path);
    int64_t state[] = {info.kind, (int64_t)info.size, info.modified_ns};
    return hash_bytes(hash_bytes(hash, path, strlen(path)), state, sizeof state);
}

static uint64_t disk_signature(const Pack *pack) {
    uint64_t hash = hash_file_state(HASH_START, pack->settings_path);
    Arena arena = {0};
    if (tree_disk_path(pack->own.tree, &arena, "")) {
        const char **paths = tree_list(pack->own.tree, &arena, "shaders", NULL);
        array_each (path, paths)
            hash = hash_file_state(hash, tree_disk_path(pack->own.tree, &arena, *path));
        arrfree(paths);
    } else {
        hash = hash_file_state(hash, pack->path);
    }
    arena_free(&arena);
    return hash;
}

static bool read_file(Pack *pack, const char *path, Str *out, Diags *diags) {
    Text text = {0};
    *out = os_read_file(path, &text, diags) ? library_keep_text(&text, path, &pack->arena, diags) : (Str){0};
    text_free(&text);
    return out->ptr != NULL;
}

static bool read_host_files(Pack *pack, const char *data_folder, Diags *diags) {
    const struct {
        const char *name;
        Str *text;
    } preludes[] = {{"common", &pack->common_prelude},
                    {"terrain", &pack->geometry_preludes[GEOMETRY_TERRAIN]},
                    {"prop", &pack->geometry_preludes[GEOMETRY_PROP]},
                    {"fullscreen", &pack->geometry_preludes[GEOMETRY_FULLSCREEN]}};
    for (size_t i = 0; i < COUNT_OF(preludes); i++) {
        const char *path = arena_printf(&pack->arena, "%s/shaders/host/%s.glsl", data_folder, preludes[i].name);
        if (!read_file(pack, path, preludes[i].text, diags))
            return false;
    }
    return library_open(&pack->plain, path_join(&pack->arena, data_folder, "shaders/plain"), diags) &&
           library_read_programs(&pack->plain, "shaders", pack->lexicon, diags);
}

static bool read_properties(Pack *pack, Diags *diags) {
    const struct {
        const char *path;
        Str *text;
    } files[] = {{SHADERS_PROPERTIES, &pack->properties.shaders},
                 {BLOCK_PROPERTIES, &pack->properties.blocks},
                 {ITEM_PROPERTIES, &pack->properties.items},
                 {ENTITY_PROPERTIES, &pack->properties.entities},
                 {DIMENSION_PROPERTIES, &pack->properties.dimensions}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        *files[i].text = library_read(&pack->own, files[i].path, &pack->arena, diags);
        if (!files[i].text->ptr && library_find_path(&pack->own, files[i].path))
            return false;
    }
    pack->menu_keys = properties_parse_unconditioned(&pack->arena, pack->properties.shaders);
    return os_file_info(pack->settings_path).kind != FILE_REGULAR ||
           read_file(pack, pack->settings_path, &pack->saved_settings, diags);
}

static bool read_folders(Pack *pack, size_t first, Diags *diags) {
    bool read = arrlen(pack->folders) <= FOLDER_LIMIT;
    if (!read)
        diag_error(diags, "pack-too-large", IN_FILE(pack->path), "it has more than %d dimension folders", FOLDER_LIMIT);
    for (size_t i = first; read && i < arrlenu(pack->folders); i++)
        read = library_read_programs(&pack->own, pack->folders[i], pack->lexicon, diags);
    return read;
}

static bool read_programs(Pack *pack, Diags *diags) {
    pack->folders = dimension_folders(pack, &pack->arena);
    size_t mapped_count = arrlenu(pack->folders);
    bool read = library_read_programs(&pack->own, "shaders", pack->lexicon, diags) && read_folders(pack, 0, diags);
    pack->iris_file_count = arrlenu(pack->own.files);
    add_numbered_folders(pack, &pack->arena, &pack->folders);
    read = read && read_folders(pack, mapped_count, diags);
    if (read && !pack->own.files)
        diag_warning(diags, "pack-empty", IN_FILE(pack->path), "it has no programs, so it looks like the plain game");
    return read;
}

static bool read_pack(Pack *pack, const char *name, const char *data_folder, Diags *diags) {
    if (!locate(pack, name, data_folder, diags) || !library_open(&pack->own, pack->path, diags))
        return false;
    pack->disk_signature = disk_signature(pack); // first, so that an edit made while reading is noticed
    if (!read_host_files(pack, data_folder, diags) || !read_properties(pack, diags) || !read_programs(pack, diags) ||
        !pack_discover_options(pack, diags))
        return false;
    pack_read_profiles(pack, diags);
    return true;
}

Pack *pack_open(const char *name, const char *data_folder, Diags *diags) {
    Pack *pack = MEM_NEW(Pack);
    pack->lexicon = glsl_lexicon_create();
    if (read_pack(pack, name, data_folder, diags))
        return pack;
    pack_close(pack);
    return NULL;
}

void pack_close(Pack *pack) {
    if (!pack)
        return;
    array_each (option, pack->options) {
        arrfree(option->values);
        arrfree(option->places);
    }
    array_each (profile, pack->profiles)
        arrfree(profile->disabled_programs);
    arrfree(pack->options);
    arrfree(pack->profiles);
    arrfree(pack->menu_keys);
    arrfree(pack->folders);
    map_free(&pack->option_by_name);
    map_free(&pack->ambiguous_options);
    library_close(&pack->own);
    library_close(&pack->plain);
    glsl_lexicon_destroy(pack->lexicon);
    arena_free(&pack->arena);
    free(pack);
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

bool pack_is_stale(const Pack *pack) {
    return disk_signature(pack) != pack->disk_signature;
}

const char *const *pack_files(const Pack *pack) {
    return pack->own.paths;
}

const char *pack_find_file(const Pack *pack, const char *path) {
    return library_find_path(&pack->own, path);
}

const char *pack_disk_folder(const Pack *pack, Arena *arena) {
    return tree_disk_path(pack->own.tree, arena, "");
}

const char *const *pack_program_folders(const Pack *pack) {
    return pack->folders;
}

const GlslSource *const *pack_sources(const Pack *pack) {
    return pack->own.sources;
}
