#include "pack/programs.h"

#include "base/suggest.h"
#include "pack/scan.h"
#include "pack/survey.h"

static const DrawProgram DRAW_PROGRAMS[] = {
    {"shadow", NULL, GEOMETRY_TERRAIN},
    {"shadow_solid", "shadow", GEOMETRY_TERRAIN},
    {"shadow_cutout", "shadow", GEOMETRY_TERRAIN},
    {"shadow_water", "shadow", GEOMETRY_TERRAIN},
    {"shadow_entities", "shadow", GEOMETRY_PROP},
    {"shadow_lightning", "shadow_entities", GEOMETRY_PROP},
    {"shadow_block", "shadow", GEOMETRY_PROP},
    {"gbuffers_basic", NULL, GEOMETRY_PROP},
    {"gbuffers_line", "gbuffers_basic", GEOMETRY_PROP},
    {"gbuffers_textured", "gbuffers_basic", GEOMETRY_PROP},
    {"gbuffers_textured_lit", "gbuffers_textured", GEOMETRY_PROP},
    {"gbuffers_skybasic", "gbuffers_basic", GEOMETRY_PROP},
    {"gbuffers_skytextured", "gbuffers_textured", GEOMETRY_PROP},
    {"gbuffers_clouds", "gbuffers_textured", GEOMETRY_PROP},
    {"gbuffers_terrain", "gbuffers_textured_lit", GEOMETRY_TERRAIN},
    {"gbuffers_terrain_solid", "gbuffers_terrain", GEOMETRY_TERRAIN},
    {"gbuffers_terrain_cutout", "gbuffers_terrain", GEOMETRY_TERRAIN},
    {"gbuffers_damagedblock", "gbuffers_terrain", GEOMETRY_PROP},
    {"gbuffers_block", "gbuffers_terrain", GEOMETRY_PROP},
    {"gbuffers_block_translucent", "gbuffers_block", GEOMETRY_PROP},
    {"gbuffers_beaconbeam", "gbuffers_textured", GEOMETRY_PROP},
    {"gbuffers_item", "gbuffers_textured_lit", GEOMETRY_PROP},
    {"gbuffers_entities", "gbuffers_textured_lit", GEOMETRY_PROP},
    {"gbuffers_entities_translucent", "gbuffers_entities", GEOMETRY_PROP},
    {"gbuffers_lightning", "gbuffers_entities", GEOMETRY_PROP},
    {"gbuffers_particles", "gbuffers_textured_lit", GEOMETRY_PROP},
    {"gbuffers_particles_translucent", "gbuffers_particles", GEOMETRY_PROP},
    {"gbuffers_entities_glowing", "gbuffers_entities", GEOMETRY_PROP},
    {"gbuffers_armor_glint", "gbuffers_textured", GEOMETRY_PROP},
    {"gbuffers_spidereyes", "gbuffers_textured", GEOMETRY_PROP},
    {"gbuffers_hand", "gbuffers_textured_lit", GEOMETRY_PROP},
    {"gbuffers_weather", "gbuffers_textured_lit", GEOMETRY_PROP},
    {"gbuffers_water", "gbuffers_terrain", GEOMETRY_TERRAIN},
    {"gbuffers_hand_water", "gbuffers_hand", GEOMETRY_PROP},
};

#define CUTOUT 0.1f
#define NOT_ZERO 0.0001f

static const DrawRule DRAW_RULES[DRAW_KIND_COUNT] = {
    [DRAW_SKY_BASIC] = {"gbuffers_skybasic", GEOMETRY_PROP, 0},
    [DRAW_SKY_TEXTURED] = {"gbuffers_skytextured", GEOMETRY_PROP, 0},
    [DRAW_CLOUDS] = {"gbuffers_clouds", GEOMETRY_PROP, CUTOUT},
    [DRAW_TERRAIN_SOLID] = {"gbuffers_terrain_solid", GEOMETRY_TERRAIN, 0},
    [DRAW_TERRAIN_CUTOUT] = {"gbuffers_terrain_cutout", GEOMETRY_TERRAIN, CUTOUT},
    [DRAW_TERRAIN_TRANSLUCENT] = {"gbuffers_water", GEOMETRY_TERRAIN, 0},
    [DRAW_ENTITIES] = {"gbuffers_entities", GEOMETRY_PROP, CUTOUT},
    [DRAW_ENTITIES_TRANSLUCENT] = {"gbuffers_entities_translucent", GEOMETRY_PROP, CUTOUT},
    [DRAW_GLOWING_EYES] = {"gbuffers_spidereyes", GEOMETRY_PROP, NOT_ZERO},
    [DRAW_GLINT] = {"gbuffers_armor_glint", GEOMETRY_PROP, NOT_ZERO},
    [DRAW_BLOCK_ENTITIES] = {"gbuffers_block", GEOMETRY_PROP, CUTOUT},
    [DRAW_BEACON_BEAM] = {"gbuffers_beaconbeam", GEOMETRY_PROP, 0},
    [DRAW_OUTLINE] = {"gbuffers_line", GEOMETRY_PROP, 0},
    [DRAW_PARTICLES] = {"gbuffers_particles", GEOMETRY_PROP, CUTOUT},
    [DRAW_WEATHER] = {"gbuffers_weather", GEOMETRY_PROP, CUTOUT},
    [DRAW_HAND] = {"gbuffers_hand", GEOMETRY_PROP, CUTOUT},
    [DRAW_HAND_TRANSLUCENT] = {"gbuffers_hand_water", GEOMETRY_PROP, CUTOUT},
    [DRAW_SHADOW_SOLID] = {"shadow_solid", GEOMETRY_TERRAIN, 0},
    [DRAW_SHADOW_CUTOUT] = {"shadow_cutout", GEOMETRY_TERRAIN, CUTOUT},
    [DRAW_SHADOW_TRANSLUCENT] = {"shadow_water", GEOMETRY_TERRAIN, 0},
    [DRAW_SHADOW_ENTITIES] = {"shadow_entities", GEOMETRY_PROP, CUTOUT},
    [DRAW_SHADOW_BLOCK_ENTITIES] = {"shadow_block", GEOMETRY_PROP, CUTOUT},
};

static const FamilyInfo FAMILIES[FAMILY_COUNT] = {
    [FAMILY_SETUP] = {"setup", "setup", FAMILY_SLOTS, false},
    [FAMILY_BEGIN] = {"begin", "begin", FAMILY_SLOTS, true},
    [FAMILY_SHADOW] = {"shadow", "gbuffers", 1, false},
    [FAMILY_SHADOWCOMP] = {"shadowcomp", "shadowcomp", FAMILY_SLOTS, true},
    [FAMILY_PREPARE] = {"prepare", "prepare", FAMILY_SLOTS, true},
    [FAMILY_DEFERRED] = {"deferred", "deferred", FAMILY_SLOTS, true},
    [FAMILY_COMPOSITE] = {"composite", "composite", FAMILY_SLOTS, true},
    [FAMILY_FINAL] = {"final", "composite", 1, true},
};

const DrawProgram *draw_program_table(size_t *count) {
    *count = COUNT_OF(DRAW_PROGRAMS);
    return DRAW_PROGRAMS;
}

const DrawProgram *draw_program_find(Str name) {
    for (size_t i = 0; i < COUNT_OF(DRAW_PROGRAMS); i++)
        if (str_is(name, DRAW_PROGRAMS[i].name))
            return &DRAW_PROGRAMS[i];
    return NULL;
}

const DrawRule *draw_rule(DrawKind kind) {
    return &DRAW_RULES[kind];
}

const FamilyInfo *family_info(Family family) {
    return &FAMILIES[family];
}

const char *shader_extension(ShaderStage stage) {
    static const char *const EXTENSIONS[SHADER_STAGE_COUNT] = {".vsh", ".tcs", ".tes", ".gsh", ".fsh", ".csh"};
    return EXTENSIONS[stage];
}

static bool has_letter(Str name) {
    return name.len > 2 && name.ptr[name.len - 2] == '_' && name.ptr[name.len - 1] >= 'a' &&
           name.ptr[name.len - 1] <= 'z';
}

// The family of a name such as "composite3", or NULL.
static const FamilyInfo *find_family(Str name) {
    for (const FamilyInfo *family = FAMILIES; family < FAMILIES + FAMILY_COUNT; family++) {
        Str rest = name;
        if (str_is(name, family->name) || (take_numbered(&rest, family->name, family->slots) > 0 && rest.len == 0))
            return family;
    }
    return NULL;
}

static bool is_compute_name(Str name) {
    return find_family(has_letter(name) ? str_slice(name, 0, name.len - 2) : name);
}

static bool is_drawing_name(Str name) {
    const FamilyInfo *family = find_family(name);
    return (family && family->draws) || draw_program_find(name) || str_starts(name, "dh_") ||
           str_starts(name, "clrwl_");
}

bool is_program_name(Str name) {
    return is_compute_name(name) || is_drawing_name(name);
}

bool is_program_file_name(Str name) {
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++)
        if (str_strip_suffix(&name, shader_extension(stage)))
            return stage == SHADER_COMPUTE ? is_compute_name(name) : is_drawing_name(name);
    return false;
}

const char *program_name_hint(Str name, Arena *arena) {
    Suggestion suggestion = {.wanted = name};
    for (size_t i = 0; i < COUNT_OF(DRAW_PROGRAMS); i++)
        suggestion_offer(&suggestion, DRAW_PROGRAMS[i].name);
    for (Family family = 0; family < FAMILY_COUNT; family++)
        suggestion_offer(&suggestion, FAMILIES[family].name);
    return suggestion_hint(&suggestion, "", arena);
}
