// What an open pack holds. For this module only.
#pragma once

#include "base/properties.h"
#include "pack/file_names.h"
#include "pack/library.h"
#include "pack/options.h"

enum { FOLDER_LIMIT = 256, OPTION_LIMIT = 50000 };

// The text of the files in shaders/ that describe the pack. A `ptr` is NULL for a file that it lacks.
typedef struct {
    Str shaders, blocks, items, entities, dimensions;
} PropertiesFiles;

struct Pack {
    Arena arena;
    const char *path, *settings_path;
    uint64_t disk_signature;
    const char *built_in_name; // NULL for any other pack
    bool is_plain;

    GlslLexicon *lexicon;
    Library own, plain;
    Str common_prelude, geometry_preludes[GEOMETRY_NONE + 1];
    PropertiesFiles properties;
    Property *menu_keys; // shaders.properties with every #if branch taken and no macro expanded
    Str saved_settings;
    const char **folders;
    size_t iris_file_count; // of own.files; the rest are reached only from folders that Iris does not read

    Option *options;
    Map option_by_name;
    Map ambiguous_options; // name to the Place of a second, different default
    Profile *profiles;
};

// Fills in the paths. False, with "pack-missing", if nothing has that name.
bool pack_locate(Pack *pack, const char *name, const char *data_folder, Diags *diags);
// Fills in the options, and the sites of the sources. False, with "pack-too-large", past OPTION_LIMIT.
bool pack_discover_options(Pack *pack, Diags *diags);
// Appends a source's text with the options at these values. False, with nothing appended, if all have their defaults.
bool source_with_options(const Pack *pack, const SourceFile *file, const OptionValues *values, Text *out);
void pack_read_profiles(Pack *pack, Diags *diags);
// "; did you mean ...?" or "".
const char *pack_option_hint(const Pack *pack, Str name, Arena *arena);

// As properties_parse, but a # line within a continued list does not end it.
Property *properties_parse_unconditioned(Arena *arena, Str text);
// The names on the lines of shaders.properties that can enable a program.
Map pack_enabling_names(const Pack *pack);
// The folders that a dimension's programs may come from.
const char **dimension_folders(const Pack *pack, Arena *arena);
// Adds the "world<number>" folders that OptiFine reads besides, for the dimensions of mods.
void add_numbered_folders(const Pack *pack, Arena *arena, const char ***folders);
