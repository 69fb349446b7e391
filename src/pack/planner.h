// The state that the steps of making a plan share, and which then owns the plan. For this module only.
#pragma once

#include "pack/contents.h"
#include "pack/custom_uniforms.h"
#include "pack/programs.h"

enum { UNASSIGNED = -1, TEXTURE_LIMIT = 1024, IMAGE_LIMIT = 16, STORAGE_LIMIT = 16 };

// What shaders.properties says about one program, or about "<family>_pre".
typedef struct {
    PlanBlend blend, buffer_blends[BUFFER_COUNT];
    bool has_alpha_test;
    AlphaTest alpha_test;
    float alpha_reference;
    float viewport_scale, viewport_offset[2];
    BufferSet flip_on, flip_off;
    int indirect_storage;
    size_t indirect_offset;
} ProgramKeys;

// texture.<stage>.<sampler>, customTexture.<sampler> or texture.noise.
typedef struct {
    const char *stage; // NULL for all
    const char *sampler;
    PlanTexture texture; // without its data
    size_t raw_size;
    Place place;
    int index; // in Plan.textures once a program reads it
} TextureKey;

typedef struct {
    PlanImage image;
    const char *sampler;
    int index; // in Plan.images once a program uses it
} ImageKey;

// The files of one enabled program.
typedef struct {
    const char *name, *path;
    const Library *library;
    Family family; // FAMILY_COUNT for a program that draws geometry
    Geometry geometry;
    bool in_shadow_pass;
    bool only_for_directives; // no frame uses it, so its fragment stage is enough and its faults do not matter
    const SourceFile *files[SHADER_STAGE_COUNT];
    GlslUnit *units[SHADER_STAGE_COUNT];
    Diags *diags; // of preprocessing; each job has its own, so that their order is fixed
} ProgramSource;

// A source rewritten for one kind of geometry and one alpha test.
typedef struct {
    PlanProgram program;
    const ProgramSource *source;
    AlphaTest alpha_test;
    BufferSet mipmaps;
    Arena arena;
    Diags *diags;
    Status status;
} Variant;

typedef struct {
    Plan plan; // first, so that a pointer to it is one to this
    const Pack *pack;
    Settings settings;
    Caps caps;
    bool labpbr, masks_branches;
    Jobs *jobs;
    Diags *diags;
    Status status;
    Arena arena;

    OptionValues values;
    int report_count, hint_count; // of unknown keys; of uniform_hints
    Map uniform_hints;
    GlslSource *program_macros, *properties_macros, *id_macros;
    GlslBudget budget;
    GlslSource **edited; // by SourceFile.index; NULL where the options change nothing

    Map program_keys, disabled_programs; // by name; by path below shaders/
    TextureKey *texture_keys;            // stb_ds arrays
    ImageKey *image_keys;
    CustomDefinition *custom_definitions;
    Map custom_types; // by name: the GLSL type of the first definition
    enum { SHADOW_IF_READ, SHADOW_FORCED_ON, SHADOW_FORCED_OFF } shadow_choice;

    ProgramSource **sources; // in the order in which their directives count
    Variant **variants;
    size_t variants_built;
} Planner;

// Reports an error and makes the status worse.
void planner_fail(Planner *planner, Status status, const char *id, Place place, const char *format, ...)
    __attribute__((format(printf, 5, 6)));
void planner_note_status(Planner *planner, Status status);

// planner_setup.c. Works out the options, the macros and shaders.properties. Never NULL: see its status.
Planner *planner_create(const Pack *pack, const PlanParams *params, Diags *diags);
void planner_destroy(Planner *planner);
// Compiles the custom uniforms and reads the id files.
void planner_read_tables(Planner *planner);

// properties.c. A file's entries under these macros, at their own lines and without those that a later one replaces.
Property *planner_read_properties(Planner *planner, const GlslSource *macros, const char *path, Str text);

// dimensions.c. The folder that the settings' dimension takes its programs from.
const char *planner_dimension_folder(Planner *planner);

// macros.c. Also refuses a pack that requires a feature that is not there.
void planner_define_macros(Planner *planner);
// A name of iris.features.*.
bool planner_has_feature(const Planner *planner, Str name);

// keys.c
void planner_read_keys(Planner *planner);
// Never NULL.
const ProgramKeys *planner_program_keys(const Planner *planner, const char *name);
// The plain pack's programs have none.
const ProgramKeys *planner_source_keys(const Planner *planner, const ProgramSource *source);

// sources.c. Lists the enabled programs of a folder, or with NULL those of the settings' dimension.
void planner_find_sources(Planner *planner, const char *folder);
// The first program along a chain of fallbacks, or the plain pack's if this one has none.
ProgramSource *planner_resolve(Planner *planner, const char *name);
// False, with "expansion-too-large", if the programs together are too much to go on with.
bool planner_preprocess(Planner *planner);
void planner_free_units(Planner *planner);

// buffer_names.c. The buffer that one of two prefixes and a number name, or -1.
int buffer_numbered(Str name, const char *color_prefix, const char *shadow_prefix);

// directives.c
void planner_read_directives(Planner *planner);
// program_directives.c. Fills in the draw list, the blending, the mipmaps and the size of a dispatch.
void planner_describe(Planner *planner, Variant *variant);

// variants.c. The same arguments give the same variant. An alpha reference of 0 is no test.
Variant *planner_variant(Planner *planner, const ProgramSource *source, Geometry geometry, float alpha_reference);
// Rewrites and describes the variants that were added since the last call.
void planner_build_variants(Planner *planner);

// bindings.c. `written` holds the buffers that earlier passes of the program's texture stage have written.
void planner_bind(Planner *planner, Variant *variant, BufferSet written);

// uniform_checks.c
void planner_check_uniforms(Planner *planner, const Variant *variant);
void planner_report_unknown_uniform(Planner *planner, const GlslUniform *uniform, const char *consequence);
// The GLSL type of a host uniform, custom uniform or sampler, or NULL.
const char *planner_uniform_type(const Planner *planner, const char *name);

// textures.c. Reads and decodes those that are bound.
void planner_load_textures(Planner *planner);

// remedy.c. Reports the option, if there is one, that does away with the programs that the driver cannot run.
void planner_suggest_remedy(Planner *planner);
