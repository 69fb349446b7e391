// Chooses a shader's #version and extensions from what its code uses, and names what the driver lacks.
#include "glsl/draft.h"

#include "base/array.h"

typedef struct {
    const char *name;
    int version;
    const char *extension;
} Feature;

static const Feature STAGE_FEATURES[SHADER_STAGE_COUNT] = {
    [SHADER_TESS_CONTROL] = {"a tessellation shader", 400, "GL_ARB_tessellation_shader"},
    [SHADER_TESS_EVALUATION] = {"a tessellation shader", 400, "GL_ARB_tessellation_shader"},
    [SHADER_COMPUTE] = {"a compute shader", 430, "GL_ARB_compute_shader"},
};

// The rewritten code does without these.
static const char SUPERSEDED[] =
    "all GL_EXT_gpu_shader4 GL_ARB_shader_texture_lod GL_EXT_shader_texture_lod GL_ARB_explicit_attrib_location "
    "GL_ARB_draw_buffers GL_ARB_texture_rectangle GL_ARB_shader_bit_encoding GL_ARB_uniform_buffer_object "
    "GL_EXT_texture_array GL_ARB_compatibility GL_OES_standard_derivatives GL_ARB_geometry_shader4 "
    "GL_EXT_geometry_shader4 GL_ARB_shading_language_420pack GL_ARB_explicit_uniform_location";

static bool driver_has(const Draft *draft, const char *extension) {
    // One extension of OpenGL stands for a family of GLSL's.
    bool is_subgroup = str_starts(str_from(extension), "GL_KHR_shader_subgroup");
    return caps_has_extension(draft->params->caps, is_subgroup ? "GL_KHR_shader_subgroup" : extension);
}

bool draft_enable(Draft *draft, const char *extension) {
    array_each (enabled, draft->extensions)
        if (strcmp(*enabled, extension) == 0)
            return true;
    bool available = driver_has(draft, extension);
    if (available)
        arrput(draft->extensions, extension);
    return available;
}

static bool provide(Draft *draft, Feature feature) {
    if (feature.version > draft->params->caps->glsl_version)
        return feature.extension && draft_enable(draft, feature.extension);
    if (feature.version > draft->version)
        draft->version = feature.version;
    return true;
}

static const char *requirement(Draft *draft, Feature feature) {
    if (feature.version == VERSION_NEVER)
        return feature.extension;
    return arena_printf(draft->arena, "GLSL %d%s%s", feature.version, feature.extension ? " or " : "",
                        feature.extension ? feature.extension : "");
}

static void need(Draft *draft, Feature feature, int at) {
    if (feature.version <= VERSION_FLOOR || draft->unsupported)
        return;
    if (!provide(draft, feature)) {
        draft->unsupported = true;
        draft_report(draft, SEVERITY_ERROR, "glsl-unsupported", at,
                     "%s needs %s, which is not available here (GLSL %d)", feature.name, requirement(draft, feature),
                     draft->params->caps->glsl_version);
    } else if (!draft_declares(draft, feature.version, feature.extension) && !draft->told_of_version) {
        draft->told_of_version = true;
        draft_lint(draft, "version-too-low", at, "%s needs %s, which the shader does not ask for", feature.name,
                   requirement(draft, feature));
    }
}

static void need_word(Draft *draft, const Reference *reference) {
    const Word *word = reference->name->word;
    bool is_call = reference->kind == REFERENCE_CALL;
    if (word->version <= VERSION_FLOOR || (word->kind == WORD_FUNCTION && !is_call) ||
        (word->kind == WORD_QUALIFIER && !is_name_at(&draft->syntax, reference->at + 1)))
        return;
    Feature feature = {arena_printf(draft->arena, "`%s`", reference->name->text), word->version, word->extension};
    if (word->other_extension && reference->arity <= 2 && driver_has(draft, word->other_extension) &&
        (!driver_has(draft, word->extension) || draft_declares(draft, VERSION_NEVER, word->other_extension)))
        feature.extension = word->other_extension;
    if (word->modern && word->version > draft->params->caps->glsl_version) {
        draft_edit(draft, reference->at)->text = draft_use_host(draft, word->modern, reference->arity);
        if (str_starts(str_from(word->modern), "vx_"))
            return; // the prelude stands in for it
    }
    need(draft, feature, reference->at);
}

static void need_layout(Draft *draft, const Declaration *global) {
    const Syntax *syntax = &draft->syntax;
    int at = global->qualifier_tokens.first;
    Span value;
    bool located = declaration_layout(syntax, global, "location", &value);
    if (located && !(draft->stage == SHADER_FRAGMENT && (global->qualifiers & QUALIFIER_OUT)))
        need(draft, (Feature){"a location on a varying", 410, "GL_ARB_separate_shader_objects"}, at);
    if (global->has_layout_expression || declaration_layout(syntax, global, "component", &value))
        need(draft, (Feature){"this layout", 440, "GL_ARB_enhanced_layouts"}, at);
    if (declaration_layout(syntax, global, "invocations", &value))
        need(draft, (Feature){"`invocations`", 400, "GL_ARB_gpu_shader5"}, at);
    if (declaration_layout(syntax, global, "early_fragment_tests", &value))
        need(draft, (Feature){"`early_fragment_tests`", 420, "GL_ARB_shader_image_load_store"}, at);
    if (global->name && symbol_is(global->name, "gl_FragDepth"))
        need(draft, (Feature){"a layout on gl_FragDepth", 420, "GL_ARB_conservative_depth"}, at);
}

static bool lists(const char *list, const Symbol *name) {
    for (Str rest = str_from(list), word; str_next_word(&rest, &word);)
        if (str_equal(word, symbol_str(name)))
            return true;
    return false;
}

// Whether the table of words can tell if the code uses this extension.
static bool is_judged_by_use(const Symbol *extension) {
    size_t count;
    const Word *words = word_table(&count);
    for (size_t i = 0; i < count; i++)
        if (lists(words[i].extension, extension))
            return true;
    return false;
}

static void keep_requested_extensions(Draft *draft) {
    const GlslUnit *unit = draft->syntax.unit;
    array_each (request, unit->extensions) {
        if (lists(SUPERSEDED, request->name) || draft_enable(draft, request->name->text) || !request->required ||
            is_judged_by_use(request->name))
            continue;
        const char *message =
            arena_printf(draft->arena, "the shader requires %s, which this driver lacks", request->name->text);
        origin_report(unit->visits, request->origin, (Diag){SEVERITY_ERROR, "glsl-unsupported", .message = message},
                      draft->diags);
        draft->unsupported = true;
    }
}

// Counts a vec3 as four components, as drivers do.
static void check_shared_memory(Draft *draft) {
    int64_t bytes = 0;
    int64_t limit = draft->params->caps->max_shared_memory;
    array_each (global, draft->syntax.globals) {
        if (!is_kept_variable(*global, QUALIFIER_SHARED) || (*global)->reach != REACH_USED)
            continue;
        const Word *type = (*global)->type->word;
        bytes +=
            declaration_element_count(&draft->syntax, *global) * 4 * (type->rows + (type->rows == 3)) * type->columns;
        if (limit > 0 && bytes > limit && !draft->unsupported) {
            draft->unsupported = true;
            draft_report(draft, SEVERITY_ERROR, "glsl-unsupported", (*global)->name_tokens.first,
                         "the shader needs %lld bytes of shared memory, and this driver has %lld", (long long)bytes,
                         (long long)limit);
        }
    }
}

void choose_features(Draft *draft) {
    Syntax *syntax = &draft->syntax;
    int declared = syntax->unit->version;
    int highest = draft->params->caps->glsl_version;
    draft->version = declared > highest ? highest : declared;
    if (draft->version < VERSION_FLOOR)
        draft->version = VERSION_FLOOR;
    // That llvmpipe ends at 450 says nothing about players' machines.
    if (declared > highest && highest < 450)
        draft_lint(draft, "version-too-high", -1,
                   "#version %d was lowered to %d, where this OpenGL ends; the game would refuse it", declared,
                   highest);

    need(draft, STAGE_FEATURES[draft->stage], -1);
    bool mixes_integers = declared >= 400; // int converts to uint only from 4.00
    array_each (reference, syntax->references) {
        if (!(*reference)->target && (*reference)->kind != REFERENCE_FIELD && !(*reference)->within->omitted)
            need_word(draft, *reference);
        mixes_integers |= (*reference)->name->word->scalar == SCALAR_UINT;
    }
    array_each (declaration, syntax->resolved) {
        if ((*declaration)->global && !(*declaration)->omitted && ((*declaration)->qualifiers & QUALIFIER_LAYOUT))
            need_layout(draft, *declaration);
        if (declaration_dimensions(syntax, *declaration) > 1)
            need(draft, (Feature){"an array of arrays", 430, "GL_ARB_arrays_of_arrays"},
                 (*declaration)->name_tokens.first);
    }
    keep_requested_extensions(draft);
    check_shared_memory(draft);

    // Where the driver has them, these also cover the laxities that the repairs cannot see.
    if (draft->version < 420)
        draft_enable(draft, "GL_ARB_shading_language_420pack");
    if (draft->version < 400 && mixes_integers && !draft_enable(draft, "GL_ARB_gpu_shader5"))
        draft->lacks_uint_conversion = !draft_enable(draft, "GL_MESA_shader_integer_functions");
}
