// Looks for the one option that lets a pack do without what a driver lacks.
#include "base/array.h"
#include "pack/planner.h"
#include "pack/survey.h"

// Each trial preprocesses a program, and the user is waiting for an error message.
enum { TRIAL_LIMIT = 150 };

typedef struct {
    const Planner *planner;
    const ProgramSource **blamed; // stb_ds array
    size_t asked;                 // how many of them a trial looks at
} Search;

static bool is_blamed(void *context, const char *path) {
    const Search *search = context;
    for (size_t i = 0; i < search->asked; i++)
        if (strcmp(search->blamed[i]->path, path) == 0)
            return true;
    return false;
}

static bool cures(Search *search, Assignment change, size_t asked) {
    const Planner *planner = search->planner;
    Settings settings = settings_copy(&planner->settings);
    arrput(settings.options, change);
    SurveyParams params = {
        {&planner->caps, &settings, planner->labpbr, .jobs = planner->jobs}, .wanted = is_blamed, .context = search};
    search->asked = asked;

    Diags *diags = diags_create();
    Survey *survey = pack_survey(planner->pack, &params, diags);
    bool cured = survey->status == STATUS_OK;
    survey_destroy(survey);
    diags_destroy(diags);
    settings_free(&settings);
    return cured;
}

static bool steers(const ProgramSource *source, const Option *option) {
    for (ShaderStage stage = 0; stage < SHADER_STAGE_COUNT; stage++)
        if (source->units[stage] &&
            glsl_unit_name_use(source->units[stage], str_from(option->name)) == NAME_IN_CONDITION)
            return true;
    return false;
}

static const Option **list_candidates(const Search *search) {
    const Pack *pack = search->planner->pack;
    const Option **candidates = NULL;
    Map enabling = pack_enabling_names(pack);
    array_each (option, pack->options)
        if (map_get(&enabling, str_from(option->name)))
            arrput(candidates, option);
    array_each (option, pack->options)
        if (!map_get(&enabling, str_from(option->name)) && steers(search->blamed[0], option))
            arrput(candidates, option);
    map_free(&enabling);
    return candidates;
}

// A list's first value is taken to be its cheapest.
static const char *find_remedy(Search *search, Arena *arena) {
    const Option **candidates = list_candidates(search);
    const char *remedy = NULL;
    for (ptrdiff_t i = 0; !remedy && i < arrlen(candidates) && i < TRIAL_LIMIT; i++) {
        const Option *option = candidates[i];
        bool at_first = strcmp(search->planner->values.values[option->index], option->values[0]) == 0;
        if (at_first && option->kind == OPTION_VALUE)
            continue;
        Assignment change = {option->name, option->values[at_first]};
        if (cures(search, change, 1) && cures(search, change, arrlenu(search->blamed)))
            remedy = arena_printf(arena, "%s=%s", change.name, change.value);
    }
    arrfree(candidates);
    return remedy;
}

void planner_suggest_remedy(Planner *planner) {
    Search search = {.planner = planner};
    array_each (variant, planner->variants)
        if ((*variant)->status == STATUS_UNSUPPORTED)
            arrput(search.blamed, (*variant)->source);
    const char *remedy = search.blamed ? find_remedy(&search, &planner->arena) : NULL;
    if (remedy)
        diag_error(planner->diags, "option-needed", NOWHERE, "on this driver the pack needs --set %s", remedy);
    arrfree(search.blamed);
}
