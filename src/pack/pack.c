#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "pack/contents.h"
#include "pack/survey.h"

#include <stdlib.h>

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
        // Editors keep swap files and half-written saves under hidden names.
        array_each (path, paths)
            if (!str_starts(path_name(*path), "."))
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
    if (!pack_locate(pack, name, data_folder, diags) || !library_open(&pack->own, pack->path, diags))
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
