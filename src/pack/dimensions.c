// Which folder holds each dimension's programs.
#include "base/array.h"
#include "base/path.h"
#include "pack/planner.h"
#include "pack/scan.h"
#include "pack/survey.h"

static const char *const DIMENSION_IDS[DIMENSION_COUNT] = {"overworld", "the_nether", "the_end"};

// What a pack without a dimension.properties has in its place.
#define USUAL_MAPPING                                                                                                  \
    STR("dimension.world0 = overworld *\n"                                                                             \
        "dimension.world-1 = the_nether\n"                                                                             \
        "dimension.world1 = the_end\n")

// NULL unless the entry names a folder that the pack has.
static const char *entry_folder(const Pack *pack, const Property *entry, Arena *arena) {
    Str name = str_from(entry->key);
    if (!str_strip_prefix(&name, "dimension."))
        return NULL;
    const char *folder = path_join(arena, "shaders", str_copy(arena, name));
    return library_has_folder(&pack->own, folder) ? folder : NULL;
}

static const char *folder_for(const Pack *pack, const Property *mapping, const char *id, Arena *arena) {
    const char *found = NULL;
    array_each (entry, mapping) {
        for (Str rest = str_from(entry->value), word; str_next_word(&rest, &word);) {
            str_strip_prefix(&word, "minecraft:");
            const char *folder = str_is(word, id) ? entry_folder(pack, entry, arena) : NULL;
            found = folder ? folder : found;
        }
    }
    return found;
}

static const char *folder_of_dimension(const Pack *pack, const Property *mapping, Dimension dimension, Arena *arena) {
    const char *folder = folder_for(pack, mapping, DIMENSION_IDS[dimension], arena);
    folder = folder ? folder : folder_for(pack, mapping, "*", arena);
    return folder ? folder : "shaders";
}

const char **dimension_folders(const Pack *pack, Arena *arena) {
    Property *mapping = properties_parse_unconditioned(arena, pack->properties.dimensions);
    if (!mapping)
        mapping = properties_parse(arena, USUAL_MAPPING);
    bool uses_root = false;
    for (Dimension dimension = 0; dimension < DIMENSION_COUNT; dimension++)
        uses_root |= strcmp(folder_of_dimension(pack, mapping, dimension, arena), "shaders") == 0;
    const char **folders = NULL;
    if (uses_root)
        arrput(folders, "shaders");
    array_each (entry, mapping) {
        const char *folder = entry_folder(pack, entry, arena);
        if (folder)
            arrput(folders, folder);
    }
    arrfree(mapping);
    return folders;
}

static bool is_listed(const char *const *folders, Str folder) {
    array_each (listed, folders)
        if (str_is(folder, *listed))
            return true;
    return false;
}

void add_numbered_folders(const Pack *pack, Arena *arena, const char ***folders) {
    array_each (path, pack->own.paths) {
        Str whole = str_from(*path), rest = whole, digits, name;
        int number;
        if (!str_strip_prefix(&rest, "shaders/world") || !str_cut(rest, '/', &digits, &name) ||
            !is_program_file_name(name) || !parse_int_between(digits, INT32_MIN, INT32_MAX, &number))
            continue;
        Str folder = str_slice(whole, 0, strlen("shaders/world") + digits.len);
        if (arrlen(*folders) <= FOLDER_LIMIT && !is_listed(*folders, folder))
            arrput(*folders, str_copy(arena, folder));
    }
}

const char *planner_dimension_folder(Planner *planner) {
    const Pack *pack = planner->pack;
    Arena *arena = &planner->arena;
    Property *mapping =
        planner_read_properties(planner, planner->properties_macros, DIMENSION_PROPERTIES, pack->properties.dimensions);
    if (!mapping)
        mapping = properties_parse(arena, USUAL_MAPPING);
    const char *folder = folder_of_dimension(pack, mapping, planner->settings.dimension, arena);
    arrfree(mapping);
    return folder;
}
