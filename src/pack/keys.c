// The table of the keys of shaders.properties.
#include "pack/keys.h"

#include "base/array.h"
#include "base/suggest.h"
#include "pack/scan.h"
#include "pack/vocabulary.h"
#include "resources/resources.h"

static const char *read_clouds(const KeyEntry *entry) {
    static const NamedValue MODES[] = {
        {"off", CLOUDS_OFF},  {"false", CLOUDS_OFF},  {"fast", CLOUDS_FAST},     {"fancy", CLOUDS_FANCY},
        {"on", CLOUDS_FANCY}, {"true", CLOUDS_FANCY}, {"default", CLOUDS_FANCY}, {0}};
    return parse_named(entry->words[0], MODES, &entry->planner->plan.switches.clouds) ? NULL : "off, fast or fancy";
}

static const char *read_shadow_culling(const KeyEntry *entry) {
    static const NamedValue MODES[] = {{"true", SHADOW_CULLING_ON},
                                       {"false", SHADOW_CULLING_OFF},
                                       {"reversed", SHADOW_CULLING_REVERSED},
                                       {"safe_zone", SHADOW_CULLING_REVERSED},
                                       {0}};
    return parse_named(entry->words[0], MODES, &entry->planner->plan.shadow.culling) ? NULL : "true, false or reversed";
}

static const char *read_shadow_enabled(const KeyEntry *entry) {
    static const NamedValue MODES[] = {{"true", SHADOW_FORCED_ON}, {"false", SHADOW_FORCED_OFF}, {0}};
    return parse_named(entry->words[0], MODES, &entry->planner->shadow_choice) ? NULL : "true or false";
}

static const char *read_particle_order(const KeyEntry *entry) {
    static const NamedValue MODES[] = {
        {"after", PARTICLES_AFTER}, {"before", PARTICLES_BEFORE}, {"mixed", PARTICLES_MIXED}, {0}};
    return parse_named(entry->words[0], MODES, &entry->planner->plan.switches.particles) ? NULL
                                                                                         : "before, after or mixed";
}

// The older key, which gives way to particles.ordering.
static const char *read_particles_before(const KeyEntry *entry) {
    bool before;
    if (!parse_bool(entry->words[0], &before))
        return "true or false";
    if (before && !properties_get(entry->planner->pack->menu_keys, "particles.ordering"))
        entry->planner->plan.switches.particles = PARTICLES_BEFORE;
    return NULL;
}

static const char *read_weather(const KeyEntry *entry) {
    PlanSwitches *switches = &entry->planner->plan.switches;
    bool valid = parse_bool(entry->words[0], &switches->weather) &&
                 (entry->word_count == 1 || parse_bool(entry->words[1], &switches->weather_particles));
    return valid ? NULL : "true or false, then optionally the same for the splashes";
}

static const char *read_custom_uniform(const KeyEntry *entry) {
    Str type_name, name;
    str_cut(entry->subject, '.', &type_name, &name);
    for (UniformType type = 0; type < UNIFORM_MAT3 && name.len > 0 && word_length(name) == name.len; type++) {
        if (str_is(type_name, uniform_type_name(type))) {
            arrput(entry->planner->custom_definitions,
                   ((CustomDefinition){name.ptr, type, entry->value, entry->place}));
            if (!map_get(&entry->planner->custom_types, name))
                map_put(&entry->planner->custom_types, name, uniform_type_name(type));
            return NULL;
        }
    }
    return "a key that ends in <type>.<name>, where the type is bool, int, float, vec2, vec3 or vec4";
}

typedef struct {
    const char *name; // a prefix if it ends in a dot
    KeyReader *read;
    size_t flag; // or the offset of a bool in the plan; with neither, the key is read elsewhere or changes nothing
} Key;

#define FLAG(member) .flag = offsetof(Plan, member)

static const Key KEYS[] = {
    {"sun", FLAG(switches.sun)},
    {"moon", FLAG(switches.moon)},
    {"stars", FLAG(switches.stars)},
    {"sky", FLAG(switches.sky)},
    {"clouds", .read = read_clouds},
    {"weather", .read = read_weather},
    {"oldLighting", FLAG(switches.old_lighting)},
    {"separateAo", FLAG(switches.separate_ao)},
    {"separateEntityDraws", FLAG(switches.separate_entity_draws)},
    {"underwaterOverlay", FLAG(switches.underwater_overlay)},
    {"rain.depth", FLAG(switches.rain_depth)},
    {"beacon.beam.depth", FLAG(switches.beacon_beam_depth)},
    {"frustum.culling", FLAG(switches.frustum_culling)},
    {"occlusion.culling", FLAG(switches.occlusion_culling)},
    {"backFace.solid", FLAG(switches.back_faces[LAYER_SOLID])},
    {"backFace.cutout", FLAG(switches.back_faces[LAYER_CUTOUT])},
    {"backFace.cutoutMipped", FLAG(switches.back_faces[LAYER_CUTOUT])},
    {"backFace.translucent", FLAG(switches.back_faces[LAYER_TRANSLUCENT])},
    {"particles.ordering", .read = read_particle_order},
    {"particles.before.deferred", .read = read_particles_before},
    {"shadow.enabled", .read = read_shadow_enabled},
    {"shadow.culling", .read = read_shadow_culling},
    {"shadowTerrain", FLAG(shadow.terrain)},
    {"shadowTranslucent", FLAG(shadow.translucent)},
    {"shadowEntities", FLAG(shadow.entities)},
    {"shadowBlockEntities", FLAG(shadow.block_entities)},
    {"shadowPlayer", FLAG(shadow.player)},
    {"program.", .read = read_program_enabled},
    {"blend.", .read = read_blend},
    {"alphaTest.", .read = read_alpha_test},
    {"scale.", .read = read_scale},
    {"flip.", .read = read_flip},
    {"indirect.", .read = read_indirect},
    {"size.buffer.", .read = read_buffer_size},
    {"texture.noise", .read = read_noise_texture},
    {"texture.", .read = read_stage_texture},
    {"customTexture.", .read = read_custom_texture},
    {"image.", .read = read_image},
    {"bufferObject.", .read = read_storage},
    {"uniform.", .read = read_custom_uniform},
    {"variable.", .read = read_custom_uniform},
    {.name = "iris.features.required"},
    {.name = "iris.features.optional"},
    {.name = "profile."},
    {.name = "screen"},
    {.name = "screen."},
    {.name = "sliders"},
    {.name = "version."},
    {.name = "vignette"},
    {.name = "oldHandLight"},
    {.name = "dynamicHandLight"},
    {.name = "allowConcurrentCompute"},
    {.name = "voxelizeLightBlocks"},
    {.name = "shadowLightBlockEntities"},
    {.name = "supportsColorCorrection"},
    {.name = "dhClouds"},
    {.name = "dhShadow.enabled"},
    {.name = "breaksAnisotropy"},
    {.name = "endFlashShadows"},
    {.name = "fallbackTex"},
    {.name = "prepareBeforeShadow"},
    {.name = "photonics."},
};

const char *key_name(size_t index) {
    return index < COUNT_OF(KEYS) ? KEYS[index].name : NULL;
}

static const Key *find_key(Str *name) {
    for (const Key *key = KEYS; key < KEYS + COUNT_OF(KEYS); key++)
        if (str_ends(str_from(key->name), ".") ? str_strip_prefix(name, key->name) : str_is(*name, key->name))
            return key;
    return NULL;
}

static void report_unknown(Planner *planner, const char *name, Place place) {
    if (!may_report(&planner->report_count))
        return;
    Suggestion suggestion = {.wanted = str_from(name)};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const char *dot = strchr(name, '.');
        bool is_prefix = str_ends(str_from(KEYS[i].name), ".");
        if (dot || !is_prefix)
            suggestion_offer(&suggestion,
                             is_prefix ? arena_printf(&planner->arena, "%s%s", KEYS[i].name, dot + 1) : KEYS[i].name);
    }
    diag_warning(planner->diags, "key-unknown", place, "no loader reads the key '%s'%s", name,
                 suggestion_hint(&suggestion, "", &planner->arena));
}

static void read_key(Planner *planner, const Property *property) {
    KeyEntry entry = {planner, str_from(property->key), property->value, .place = {SHADERS_PROPERTIES, property->line}};
    entry.word_count = split_words(str_from(property->value), entry.words, KEY_WORD_LIMIT);
    const Key *key = find_key(&entry.subject);
    const char *expected = NULL;
    if (!key)
        report_unknown(planner, property->key, entry.place);
    else if (key->read)
        expected = key->read(&entry);
    else if (key->flag && !parse_bool(entry.words[0], (bool *)&planner->plan + key->flag))
        expected = "true or false";
    if (expected)
        diag_warning(planner->diags, "key-invalid", entry.place, "'%s=%s' is ignored: expected %s", property->key,
                     property->value, expected);
}

void planner_read_keys(Planner *planner) {
    Property *properties = planner_read_properties(planner, planner->properties_macros, SHADERS_PROPERTIES,
                                                   planner->pack->properties.shaders);
    array_each (property, properties)
        read_key(planner, property);
    arrfree(properties);
    if (planner->values.profile)
        array_each (name, planner->values.profile->disabled_programs)
            map_put(&planner->disabled_programs, str_from(*name), *name);
}
