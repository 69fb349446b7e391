// A pack built with some options changed. Private to the check module.
#pragma once

#include "check/checker.h"

typedef struct {
    Survey **surveys; // stb_ds arrays; only the programs that the changes could affect
    const char **failed_programs;
    Finding *findings;  // what the unchanged pack does not report, with no settings yet
    uint64_t signature; // of which programs are enabled and of their shapes
    Arena arena;
    Diags *diags;
} Variant;

// `changes` is an stb_ds array. So is `only`, which if not NULL limits the programs to those paths.
Variant variant_build(const Checker *checker, const Assignment *changes, const char *const *only);
void variant_free(Variant *variant);
// Whether an option could have this other number without any #if going another way.
bool variant_keeps_branches(Survey *const *surveys, const char *name, const char *number);
// The signature of the unchanged pack.
uint64_t unchanged_signature(const Checker *checker);
