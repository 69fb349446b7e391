#include "check/variant.h"

#include "base/array.h"

typedef struct {
    const Checker *checker;
    const Assignment *changes;
    const char *const *only;
    uint64_t signature; // of the programs that are passed over
} Selection;

// Signatures are sums, so that it does not matter which programs were built again.
static uint64_t program_signature(const SurveyProgram *program) {
    uint64_t shape = program->program ? program_shape(&program->program->code) : 0;
    return hash_bytes(shape, program->path, strlen(program->path));
}

uint64_t unchanged_signature(const Checker *checker) {
    uint64_t signature = 0;
    array_each (survey, checker->surveys)
        array_each (program, (*survey)->programs)
            signature += program_signature(program);
    return signature;
}

static bool mentions_any(const SurveyProgram *program, const Assignment *changes) {
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++)
        array_each (change, changes)
            if (program->units[stage] &&
                glsl_unit_name_use(program->units[stage], str_from(change->name)) != NAME_UNUSED)
                return true;
    return false;
}

static bool is_wanted(void *context, const char *path) {
    Selection *selection = context;
    if (selection->only) {
        array_each (listed, selection->only)
            if (strcmp(*listed, path) == 0)
                return true;
        return false;
    }
    const SurveyProgram *unchanged = map_get(&selection->checker->programs, str_from(path));
    if (!unchanged || mentions_any(unchanged, selection->changes))
        return true;
    selection->signature += program_signature(unchanged);
    return false;
}

static void build_programs(const Checker *checker, Variant *variant, const Survey *survey) {
    array_each (program, survey->programs) {
        variant->signature += program_signature(program);
        if (!program->program || !compiler_build_changes(checker->compiler, &program->program->code, variant->diags))
            arrput(variant->failed_programs, program->path);
    }
}

// What this driver cannot build is no fault of the pack's, but the sweep must say that it went unchecked.
static void collect_findings(const Checker *checker, Variant *variant) {
    for (size_t i = 0; i < diags_count(variant->diags); i++) {
        Diag diag = *diags_at(variant->diags, i);
        diag.severity = check_severity(&diag);
        if (is_driver_limit(checker, &diag)) {
            diag.severity = SEVERITY_WARNING;
            diag.message = arena_printf(&variant->arena, "not checked: %s", diag.message);
        }
        if (!map_get(&checker->known, finding_key(diags_at(variant->diags, i), &variant->arena)))
            arrput(variant->findings, (Finding){.diag = diag});
    }
}

Variant variant_build(const Checker *checker, const Assignment *changes, const char *const *only) {
    const CheckParams *params = checker->params;
    Settings settings = settings_copy(params->settings);
    array_each (change, changes)
        arrput(settings.options, *change);
    Variant variant = {.diags = diags_create()};
    Selection selection = {checker, changes, .only = only};
    array_each (folder, pack_program_folders(params->pack)) {
        SurveyParams survey = {{&checker->caps, .settings = &settings}, *folder, is_wanted, &selection};
        arrput(variant.surveys, pack_survey(params->pack, &survey, variant.diags));
        build_programs(checker, &variant, arrlast(variant.surveys));
    }
    variant.signature += selection.signature;
    collect_findings(checker, &variant);
    settings_free(&settings);
    return variant;
}

void variant_free(Variant *variant) {
    array_each (survey, variant->surveys)
        survey_destroy(*survey);
    arrfree(variant->surveys);
    arrfree(variant->failed_programs);
    arrfree(variant->findings);
    arena_free(&variant->arena);
    diags_destroy(variant->diags);
}

bool variant_keeps_branches(Survey *const *surveys, const char *name, const char *number) {
    array_each (survey, surveys)
        array_each (program, (*survey)->programs)
            for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++)
                if (program->units[stage] &&
                    !glsl_unit_keeps_branches(program->units[stage], str_from(name), str_from(number)))
                    return false;
    return true;
}
