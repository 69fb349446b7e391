// Finds a pack's enabled programs and runs the preprocessor over them.
#include "base/array.h"
#include "pack/planner.h"

#include <stdio.h>

static const SourceFile *find_file(const Library *library, const char *folder, const char *name, ShaderStage stage) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s%s", folder, name, shader_extension(stage));
    return library_file(library, path);
}

// NULL if the program is absent or disabled.
static ProgramSource *add_source(Planner *planner, const char *folder, ProgramSource source) {
    bool compute = source.geometry == GEOMETRY_NONE;
    if (!find_file(source.library, folder, source.name, compute ? SHADER_COMPUTE : SHADER_FRAGMENT))
        return NULL;
    const char *path = arena_printf(&planner->arena, "%s/%s", folder, source.name);
    if (source.library == &planner->pack->own &&
        map_get(&planner->disabled_programs, str_from(path + strlen("shaders/"))))
        return NULL;
    source.name = path + strlen(folder) + 1;
    source.path = compute ? arena_printf(&planner->arena, "%s%s", path, shader_extension(SHADER_COMPUTE)) : path;
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++)
        if ((stage == SHADER_COMPUTE) == compute)
            source.files[stage] = find_file(source.library, folder, source.name, stage);
    ProgramSource *added = arena_copy(&planner->arena, &source, sizeof source);
    arrput(planner->sources, added);
    return added;
}

static ProgramSource pass_source(const Library *library, const char *name, Family family, Geometry geometry) {
    return (ProgramSource){name, .library = library, .family = family, .geometry = geometry,
                           .in_shadow_pass = family == FAMILY_SHADOW || family == FAMILY_SHADOWCOMP};
}

static ProgramSource drawing_source(const Library *library, const DrawProgram *program) {
    return (ProgramSource){program->name, .library = library, .family = FAMILY_COUNT, .geometry = program->geometry,
                           .in_shadow_pass = str_starts(str_from(program->name), "shadow")};
}

// The compute programs, which end at the first missing letter, and then the one that draws.
static void add_slot(Planner *planner, const char *folder, Family family, const char *name) {
    const Library *library = &planner->pack->own;
    add_source(planner, folder, pass_source(library, name, family, GEOMETRY_NONE));
    for (int letter = 'a'; letter <= 'z'; letter++) {
        char lettered[64];
        snprintf(lettered, sizeof lettered, "%s_%c", name, letter);
        if (!add_source(planner, folder, pass_source(library, lettered, family, GEOMETRY_NONE)))
            break;
    }
    if (family_info(family)->draws)
        add_source(planner, folder, pass_source(library, name, family, GEOMETRY_FULLSCREEN));
}

static void add_family(Planner *planner, const char *folder, Family family) {
    const FamilyInfo *info = family_info(family);
    for (int slot = 0; slot < info->slots; slot++) {
        char name[32];
        snprintf(name, sizeof name, "%s%.0d", info->name, slot); // slot 0 has no number
        add_slot(planner, folder, family, name);
    }
}

void planner_find_sources(Planner *planner, const char *folder) {
    static const Family DIRECTIVE_ORDER[] = {FAMILY_SETUP,   FAMILY_SHADOWCOMP, FAMILY_BEGIN,
                                             FAMILY_PREPARE, FAMILY_SHADOW,     FAMILY_COUNT,
                                             FAMILY_FINAL,   FAMILY_DEFERRED,   FAMILY_COMPOSITE};
    if (!folder)
        folder = planner_dimension_folder(planner);
    size_t count;
    const DrawProgram *programs = draw_program_table(&count);
    for (size_t i = 0; i < COUNT_OF(DIRECTIVE_ORDER); i++) {
        if (DIRECTIVE_ORDER[i] != FAMILY_COUNT)
            add_family(planner, folder, DIRECTIVE_ORDER[i]);
        else
            for (size_t j = 0; j < count; j++)
                add_source(planner, folder, drawing_source(&planner->pack->own, &programs[j]));
    }
}

// Programs of the plain pack are added as they are asked for.
static ProgramSource *find_source(Planner *planner, const Library *library, const char *name) {
    array_each (source, planner->sources)
        if ((*source)->library == library && (*source)->geometry != GEOMETRY_NONE && strcmp((*source)->name, name) == 0)
            return *source;
    if (library == &planner->pack->own)
        return NULL;
    const DrawProgram *program = draw_program_find(str_from(name));
    return add_source(planner, "shaders",
                      program ? drawing_source(library, program)
                              : pass_source(library, name, FAMILY_FINAL, GEOMETRY_FULLSCREEN));
}

static ProgramSource *resolve_in(Planner *planner, const Library *library, const char *name) {
    ProgramSource *source = find_source(planner, library, name);
    const DrawProgram *program = draw_program_find(str_from(name));
    return source || !program || !program->parent ? source : resolve_in(planner, library, program->parent);
}

ProgramSource *planner_resolve(Planner *planner, const char *name) {
    ProgramSource *source = resolve_in(planner, &planner->pack->own, name);
    source = source ? source : resolve_in(planner, &planner->pack->plain, name);
    if (!source)
        planner_fail(planner, STATUS_BAD_INPUT, "file-unreadable", NOWHERE, "voxshade's own shaders/plain lacks %s",
                     name);
    return source;
}

static void apply_options(void *context, size_t index) {
    Planner *planner = context;
    const SourceFile *file = planner->pack->own.files[index];
    Text text = {0};
    if (source_with_options(planner->pack, file, &planner->values, &text))
        planner->edited[index] = glsl_source_create(planner->pack->lexicon, file->path, text_str(&text));
    text_free(&text);
}

typedef struct {
    const Planner *planner;
    const Library *library;
} Reading;

static const GlslSource *open_source(void *context, const char *path) {
    const Reading *reading = context;
    const char *real_path = library_find_path(reading->library, path);
    const SourceFile *file = real_path ? library_file(reading->library, real_path) : NULL;
    if (!file)
        return NULL;
    const GlslSource *edited =
        reading->library == &reading->planner->pack->own ? reading->planner->edited[file->index] : NULL;
    return edited ? edited : file->source;
}

static void preprocess_source(void *context, size_t index) {
    Planner *planner = context;
    ProgramSource *source = planner->sources[index];
    Reading reading = {planner, source->library};

    source->diags = diags_create();
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++) {
        if (!source->files[stage] || (source->only_for_directives && stage != SHADER_FRAGMENT))
            continue;
        GlslPreprocessParams params = {open_source(&reading, source->files[stage]->path), planner->program_macros,
                                       open_source, &reading, &planner->budget};
        source->units[stage] = glsl_preprocess(&params, source->diags);
    }
}

bool planner_preprocess(Planner *planner) {
    size_t file_count = arrlenu(planner->pack->own.files);
    planner->edited = ARENA_ARRAY(&planner->arena, GlslSource *, file_count + 1);
    jobs_for(planner->jobs, file_count, apply_options, planner);
    jobs_for(planner->jobs, arrlenu(planner->sources), preprocess_source, planner);
    if (!glsl_budget_spent(&planner->budget))
        return true;
    array_each (source, planner->sources)
        if (diags_first_error((*source)->diags)) // such as a file that includes itself, which may be the cause
            diags_add(planner->diags, diags_first_error((*source)->diags));
    planner_fail(planner, STATUS_PACK_FAULT, "expansion-too-large", NOWHERE,
                 "with their includes and macros expanded, the programs together are too large");
    return false;
}

void planner_free_units(Planner *planner) {
    array_each (source, planner->sources) {
        for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++) {
            glsl_unit_destroy((*source)->units[stage]);
            (*source)->units[stage] = NULL;
        }
        diags_destroy((*source)->diags);
        (*source)->diags = NULL;
    }
}
