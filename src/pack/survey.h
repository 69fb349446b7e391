// A pack's programs one by one, for tools that check a pack rather than draw with it.
#pragma once

#include "glsl/preprocess.h"
#include "pack/pack.h"

// Every file below shaders/, as an stb_ds array of sorted paths from the pack's root.
const char *const *pack_files(const Pack *pack);
// The path of a file as the pack spells it, whatever the letter case of `path`. NULL if there is none.
const char *pack_find_file(const Pack *pack, const char *path);
// Where the pack's root lies on disk, or NULL for a zip.
const char *pack_disk_folder(const Pack *pack, Arena *arena);
// Whether shaders.properties tests an option, and so may enable programs by it.
bool pack_properties_test(const Pack *pack, const char *option);
// The folders that some dimension takes its programs from ("shaders", "shaders/world-1"), as an stb_ds array.
const char *const *pack_program_folders(const Pack *pack);
// The program files of those folders and all that they include, in dead branches too, as an stb_ds array.
const GlslSource *const *pack_sources(const Pack *pack);
// Whether loaders look for a file of this name: "composite3.fsh", "deferred_a.csh", "dh_water.vsh".
bool is_program_file_name(Str name);

typedef struct {
    PlanParams plan;
    const char *folder; // one of pack_program_folders(); NULL for that of the settings' dimension
    // Asked about each enabled program, by SurveyProgram.path. NULL takes them all, and also checks what belongs to the
    // whole pack: the properties files, the custom uniforms and that the textures exist.
    bool (*wanted)(void *context, const char *path);
    void *context;
} SurveyParams;

typedef struct {
    const char *path;                          // "shaders/world0/composite1"; a compute program's ends in ".csh"
    const GlslUnit *units[SHADER_STAGE_COUNT]; // glsl_unit_name_use() tells which options it mentions
    const PlanProgram *program;                // NULL if it could not be rewritten
} SurveyProgram;

typedef struct {
    Status status;           // the worst fault; the other programs are still there
    size_t steps;            // that preprocessing took; past GLSL_BUDGET_STEPS there are no programs
    SurveyProgram *programs; // stb_ds array: each enabled and wanted program once, whether or not a frame uses it
} Survey;

// Never NULL. Decodes no texture. The pack must outlive the survey.
Survey *pack_survey(const Pack *pack, const SurveyParams *params, Diags *diags);
void survey_destroy(Survey *survey);
