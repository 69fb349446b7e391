// The macros that a loader defines, and the feature flags behind some of them. We are Iris 1.8 on Minecraft 1.21.1.
#include "base/array.h"
#include "block/biome.h"
#include "pack/planner.h"
#include "pack/scan.h"
#include "pack/vocabulary.h"

#include <ctype.h>

// One without a value is a flag.
static const Assignment FIXED_MACROS[] = {
    {"MC_VERSION", "12101"},
    {"IS_IRIS", NULL},
    {"IRIS_VERSION", "10800"},
    {"IRIS_TAG_SUPPORT", "2"},
    {"IRIS_HAS_TRANSLUCENCY_SORTING", NULL},
    {"MC_NORMAL_MAP", NULL},
    {"MC_SPECULAR_MAP", NULL},
    {"MC_RENDER_QUALITY", "1.0"},
    {"MC_SHADOW_QUALITY", "1.0"},
    {"MC_HAND_DEPTH", "0.125"},
    {"MC_MIPMAP_LEVEL", "4"},
    {"MAX_COLOR_BUFFERS", "32"},
};

#define RENDER_STAGE_WORD(name) #name " "

// Each name is defined as its position in the list.
static const struct {
    const char *prefix, *names;
} ENUMERATIONS[] = {
    {"MC_RENDER_STAGE_", RENDER_STAGES(RENDER_STAGE_WORD)},
    {"PPT_", "NONE RAIN SNOW"},
    {"DH_BLOCK_",
     "UNKNOWN LEAVES STONE WOOD METAL DIRT LAVA DEEPSLATE SNOW SAND TERRACOTTA NETHER_STONE WATER GRASS AIR "
     "ILLUMINATED"},
};

// From the start of the driver's string to the end of the macro's name. The last row takes the rest.
static const Assignment VENDORS[] = {{"ati", "ATI"}, {"intel", "INTEL"}, {"nvidia", "NVIDIA"},
                                     {"amd", "AMD"}, {"x.org", "XORG"},  {"", "OTHER"}};
static const Assignment RENDERERS[] = {{"amd", "RADEON"},      {"ati", "RADEON"},    {"radeon", "RADEON"},
                                       {"gallium", "GALLIUM"}, {"intel", "INTEL"},   {"geforce", "GEFORCE"},
                                       {"nvidia", "GEFORCE"},  {"quadro", "QUADRO"}, {"nvs", "QUADRO"},
                                       {"mesa", "MESA"},       {"apple", "APPLE"},   {"", "OTHER"}};

typedef struct {
    const char *name;
    int gl_version; // that has it, as does the extension
    const char *extension;
} Feature;

static const Feature FEATURES[] = {
    {.name = "SEPARATE_HARDWARE_SAMPLERS"},
    {.name = "HIGHER_SHADOWCOLOR"},
    {.name = "ENTITY_TRANSLUCENT"},
    {.name = "REVERSED_CULLING"},
    {.name = "BLOCK_EMISSION_ATTRIBUTE"},
    {.name = "CAN_DISABLE_WEATHER"},
    {"PER_BUFFER_BLENDING", 400, "GL_ARB_draw_buffers_blend"},
    {"TESSELLATION_SHADERS", 400, NULL},
    {"TESSELATION_SHADERS", 400, NULL},
    {"CUSTOM_IMAGES", 420, NULL},
    {"COMPUTE_SHADERS", 430, NULL},
    {"SSBO", 430, NULL},
};

const char *feature_name(size_t index) {
    return index < COUNT_OF(FEATURES) ? FEATURES[index].name : NULL;
}

static const Feature *find_feature(Str name) {
    for (size_t i = 0; i < COUNT_OF(FEATURES); i++)
        if (str_is_nocase(name, FEATURES[i].name))
            return &FEATURES[i];
    return NULL;
}

bool planner_has_feature(const Planner *planner, Str name) {
    const Feature *feature = find_feature(name);
    return feature && (planner->caps.gl_version >= feature->gl_version ||
                       (feature->extension && caps_has_extension(&planner->caps, feature->extension)));
}

static void define_upper(Text *out, const char *prefix, Str name, int value) {
    text_printf(out, "#define %s", prefix);
    for (size_t i = 0; i < name.len; i++)
        text_append_char(out, (char)toupper((unsigned char)name.ptr[i]));
    text_printf(out, " %d\n", value);
}

static const char *classify(const char *description, const Assignment *row) {
    while (!str_is_nocase(str_slice(str_from(description), 0, strlen(row->name)), row->name))
        row++;
    return row->value;
}

// Lines of #define. Iris gives a flag the value 1 in .properties files, and none in GLSL.
typedef struct {
    const Planner *planner;
    const char *flag_value;
    Text text;
} Macros;

static void define(Macros *macros, const char *prefix, const char *name, const char *value) {
    text_printf(&macros->text, "#define %s%s %s\n", prefix, name, value ? value : macros->flag_value);
}

static void define_driver(Macros *macros, const Caps *caps) {
    text_printf(&macros->text, "#define MC_GL_VERSION %d\n#define MC_GLSL_VERSION %d\n", caps->gl_version,
                caps->glsl_version);
    define(macros, "MC_OS_", caps->os, NULL);
    define(macros, "MC_GL_VENDOR_", classify(caps->vendor, VENDORS), NULL);
    define(macros, "MC_GL_RENDERER_", classify(caps->renderer, RENDERERS), NULL);
    for (int i = 0; i < caps->extension_count; i++)
        define(macros, "MC_", caps->extensions[i], NULL);
}

static Macros standard_macros(const Planner *planner, const char *flag_value) {
    Macros macros = {planner, .flag_value = flag_value};
    for (size_t i = 0; i < COUNT_OF(FIXED_MACROS); i++)
        define(&macros, "", FIXED_MACROS[i].name, FIXED_MACROS[i].value);
    for (size_t i = 0; i < COUNT_OF(ENUMERATIONS); i++) {
        Str rest = str_from(ENUMERATIONS[i].names), name;
        for (int value = 0; str_next_word(&rest, &name); value++)
            define_upper(&macros.text, ENUMERATIONS[i].prefix, name, value);
    }
    for (int biome = 0; biome < biome_count(); biome++)
        define_upper(&macros.text, "BIOME_", str_from(biome_facts((Biome)biome)->name), biome);
    for (int category = 0; biome_category_name(category); category++)
        define_upper(&macros.text, "CAT_", str_from(biome_category_name(category)), category);
    define_driver(&macros, &planner->caps);
    if (planner->labpbr) {
        define(&macros, "", "MC_TEXTURE_FORMAT_LAB_PBR", NULL);
        define(&macros, "", "MC_TEXTURE_FORMAT_LAB_PBR_1_3", NULL);
    }
    return macros;
}

static void define_features(Macros *macros, Str names) {
    for (Str name; str_next_word(&names, &name);)
        if (planner_has_feature(macros->planner, name))
            define(macros, "IRIS_FEATURE_", find_feature(name)->name, NULL);
}

// In a table of ids, a switch such as `water` stands for itself, so that it spares the block of that name.
static void define_options(Macros *macros, bool for_ids) {
    array_each (option, macros->planner->pack->options) {
        const char *value = macros->planner->values.values[option->index];
        if (option->kind == OPTION_SWITCH && strcmp(value, "false") == 0)
            continue;
        text_printf(&macros->text, "#undef %s\n", option->name);
        const char *when_on = for_ids && islower((unsigned char)option->name[0]) ? option->name : NULL;
        define(macros, "", option->name, option->kind == OPTION_VALUE ? value : when_on);
    }
}

// Ends the list with the user's overrides, and frees it.
static GlslSource *finish(Macros *macros) {
    array_each (macro, macros->planner->settings.macros) {
        text_printf(&macros->text, "#undef %s\n", macro->name);
        if (macro->value)
            define(macros, "", macro->name, *macro->value ? macro->value : NULL);
    }
    GlslSource *source =
        glsl_source_create(macros->planner->pack->lexicon, "<standard macros>", text_str(&macros->text));
    text_free(&macros->text);
    return source;
}

static GlslSource *macros_for_properties(const Planner *planner, bool for_ids) {
    Macros macros = standard_macros(planner, "1");
    for (size_t i = 0; i < COUNT_OF(FEATURES); i++)
        define_features(&macros, str_from(FEATURES[i].name));
    define_options(&macros, for_ids);
    return finish(&macros);
}

static void require_features(Planner *planner, const Property *key) {
    Place place = {SHADERS_PROPERTIES, key->line};
    for (Str rest = str_from(key->value), name; str_next_word(&rest, &name);) {
        const Feature *feature = find_feature(name);
        if (!feature)
            planner_fail(planner, STATUS_UNSUPPORTED, "feature-unsupported", place,
                         "the pack requires %.*s, which Iris 1.8 and voxshade do not have", STR_ARG(name));
        else if (!planner_has_feature(planner, name))
            planner_fail(planner, STATUS_UNSUPPORTED, "feature-unsupported", place,
                         "the pack requires %s, which needs OpenGL %.1f, and this is %.1f", feature->name,
                         feature->gl_version / 100.0, planner->caps.gl_version / 100.0);
    }
}

void planner_define_macros(Planner *planner) {
    Macros macros = standard_macros(planner, "");
    define_features(&macros, str_from(properties_get(planner->pack->menu_keys, "iris.features.optional")));
    planner->program_macros = finish(&macros);
    planner->properties_macros = macros_for_properties(planner, false);
    planner->id_macros = macros_for_properties(planner, true);

    array_each (key, planner->pack->menu_keys)
        if (strcmp(key->key, "iris.features.required") == 0)
            require_features(planner, key);
}
