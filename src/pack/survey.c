#include "pack/survey.h"

#include "base/array.h"
#include "pack/planner.h"

#include <stdlib.h>

typedef struct {
    Survey survey; // first, so that a pointer to it is one to this
    Planner *planner;
} OwnedSurvey;

static void keep_wanted(Planner *planner, const SurveyParams *params) {
    size_t kept = 0;
    array_each (source, planner->sources)
        if (params->wanted(params->context, (*source)->path))
            planner->sources[kept++] = *source;
    arrsetlen(planner->sources, kept);
}

static void build_all(Planner *planner, Survey *survey) {
    const float cutout = draw_rule(DRAW_TERRAIN_CUTOUT)->alpha_reference;
    array_each (source, planner->sources)
        planner_variant(planner, *source, (*source)->geometry, (*source)->family == FAMILY_COUNT ? cutout : 0);
    planner_build_variants(planner);
    array_each (entry, planner->variants) {
        Variant *variant = *entry;
        planner_bind(planner, variant, 0);
        SurveyProgram program = {variant->source->path,
                                 .program = variant->status == STATUS_OK ? &variant->program : NULL};
        memcpy(program.units, variant->source->units, sizeof program.units);
        arrput(survey->programs, program);
    }
}

Survey *pack_survey(const Pack *pack, const SurveyParams *params, Diags *diags) {
    Diags *whole_pack = diags_create();
    OwnedSurvey *owned = MEM_NEW(OwnedSurvey);
    Planner *planner = owned->planner = planner_create(pack, &params->plan, whole_pack);
    if (!params->wanted || planner->status != STATUS_OK)
        diags_add_all(diags, whole_pack);
    diags_destroy(whole_pack);
    planner->diags = diags;
    if (planner->status != STATUS_BAD_INPUT) {
        planner_find_sources(planner, params->folder);
        if (params->wanted)
            keep_wanted(planner, params);
        else
            planner_read_tables(planner);
        if (planner_preprocess(planner)) {
            planner_read_directives(planner);
            build_all(planner, &owned->survey);
        }
    }
    owned->survey.steps = planner->budget.steps;
    owned->survey.status = planner->status;
    return &owned->survey;
}

void survey_destroy(Survey *survey) {
    if (!survey)
        return;
    planner_destroy(((OwnedSurvey *)survey)->planner);
    arrfree(survey->programs);
    free(survey);
}
