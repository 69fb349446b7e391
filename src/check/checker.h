// What the parts of a check share. Private to the check module.
#pragma once

#include "base/map.h"
#include "check/check.h"
#include "check/compiler.h"
#include "pack/options.h"
#include "pack/survey.h"

typedef struct {
    const CheckParams *params;
    Caps caps;
    Compiler *compiler;
    CheckReport *report;
    OptionValues values; // that the settings give
    Survey **surveys;    // stb_ds array, one for each program folder, under those values
    bool too_large;      // so some folders have none
    Map programs;        // their SurveyPrograms by path
    Map known;           // the report's findings by finding_key()
} Checker;

// Reports what would fail, or be passed over in silence, because of where a file lies or how it is spelt.
void check_files(const Pack *pack, Diags *diags);
// The options that are meant to be changed, as an stb_ds array. The names of the rest are added to another.
const Option **list_public_options(const Pack *pack, const char ***left_out);
// Adds to the report what each profile and option brings about.
void check_sweep(Checker *checker);

// Raises what only warns elsewhere but fails in the game.
Severity check_severity(const Diag *diag);
// Whether it blames the driver at hand rather than the pack.
bool is_driver_limit(const Checker *checker, const Diag *diag);
// Equal for reports of one fault.
Str finding_key(const Diag *diag, Arena *arena);
// Copies it into the report, unless that has it for the same options already.
void add_finding(Checker *checker, const Finding *finding);
// Adds a case to the report that fails if any of the findings is an error.
void add_case(Checker *checker, const char *group, const char *name, const Finding *findings, double seconds);
