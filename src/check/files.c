// Finds files that the game would fail to find, or would never look for.
#include "check/checker.h"

#include "base/array.h"
#include "base/path.h"
#include "pack/programs.h"
#include "pack/scan.h"

// Programs for other mods, and those that an author has set aside.
static const char *const FOREIGN_PREFIXES[] = {"clrwl_", "voxy_", "physics_", "gbuffers_voxels", "shadow_voxels", "_"};

typedef struct {
    const Pack *pack;
    Diags *diags;
    Arena arena;
    Map included; // paths
    int report_count;
} Files;

// Iris expands includes before it evaluates any #if, so those in dead branches count too.
static void check_includes(Files *files, const GlslSource *source) {
    size_t count;
    const GlslInclude *includes = glsl_source_includes(source, &count);
    for (size_t i = 0; i < count; i++) {
        const GlslInclude *include = &includes[i];
        Place place = {glsl_source_path(source), include->line};
        const char *found = include->path ? pack_find_file(files->pack, include->path) : NULL;
        if (found)
            map_put(&files->included, str_from(found), found);
        if ((found && strcmp(found, include->path) == 0) || !may_report(&files->report_count))
            continue;
        if (!found)
            diag_error(files->diags, "include-missing", place,
                       "cannot find the included file \"%s\"; Iris needs it even in a branch that is not taken",
                       include->written);
        else
            diag_error(files->diags, "include-case", place, "\"%s\" differs in letter case from the file, which is %s",
                       include->written, found);
    }
}

typedef struct {
    const char *path, *folder;
    Str stem;
    ShaderStage stage;
} ShaderFile;

static bool has_file(Files *files, const char *folder, Str stem, ShaderStage stage) {
    const char *path = arena_printf(&files->arena, "%s/%.*s%s", folder, STR_ARG(stem), shader_extension(stage));
    return str_is(str_from(pack_find_file(files->pack, path)), path);
}

static bool is_program_folder(const Files *files, const char *folder) {
    array_each (each, pack_program_folders(files->pack))
        if (strcmp(*each, folder) == 0)
            return true;
    return false;
}

static bool is_foreign(Str stem) {
    for (size_t i = 0; i < COUNT_OF(FOREIGN_PREFIXES); i++)
        if (str_starts(stem, FOREIGN_PREFIXES[i]))
            return true;
    return false;
}

// A spare copy of a program that is in place does no harm.
static bool is_in_some_program_folder(Files *files, const ShaderFile *file) {
    array_each (folder, pack_program_folders(files->pack))
        if (has_file(files, *folder, file->stem, file->stage))
            return true;
    return false;
}

static bool follows_a_gap(Files *files, const ShaderFile *file) {
    Str stem = file->stem;
    if (file->stage != SHADER_COMPUTE || stem.len < 3 || stem.ptr[stem.len - 2] != '_' || stem.ptr[stem.len - 1] == 'a')
        return false;
    char *before = str_copy(&files->arena, stem);
    before[stem.len - 1]--;
    return !has_file(files, file->folder, str_from(before), SHADER_COMPUTE);
}

static void check_shader_file(Files *files, const ShaderFile *file) {
    Place place = IN_FILE(file->path);
    bool named_well = is_program_file_name(path_name(file->path));
    bool stands_alone = file->stage == SHADER_FRAGMENT || file->stage == SHADER_COMPUTE;
    if (!stands_alone && has_file(files, file->folder, file->stem, SHADER_FRAGMENT))
        return; // what is said of that one holds for this
    if (!is_program_folder(files, file->folder)) {
        if (named_well && !is_in_some_program_folder(files, file))
            diag_lint(files->diags, "program-misplaced", place, "no dimension takes its programs from %s/",
                      file->folder);
    } else if (!named_well) {
        if (!is_foreign(file->stem))
            diag_lint(files->diags, "program-unknown", place, "no loader reads a program of this name%s",
                      is_program_name(file->stem) ? "" : program_name_hint(file->stem, &files->arena));
    } else if (!stands_alone) {
        diag_lint(files->diags, "program-incomplete", place, "it has no .fsh beside it, so no loader reads it");
    } else if (follows_a_gap(files, file)) {
        diag_lint(files->diags, "program-incomplete", place,
                  "loaders stop at the first missing letter, before this one");
    }
}

void check_files(const Pack *pack, Diags *diags) {
    Files files = {pack, .diags = diags};
    array_each (source, pack_sources(pack))
        check_includes(&files, *source);
    array_each (path, pack_files(pack)) {
        for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++) {
            Str stem = path_name(*path);
            if (str_strip_suffix(&stem, shader_extension(stage)) && !map_get(&files.included, str_from(*path)))
                check_shader_file(&files, &(ShaderFile){*path, path_folder(&files.arena, *path), stem, stage});
        }
    }
    map_free(&files.included);
    arena_free(&files.arena);
}
