// Makes plans of packs that a test writes, without OpenGL.
#pragma once

#include "base/array.h"
#include "pack/pack.h"
#include "support/test.h"

typedef struct {
    Scratch scratch;
    Diags *diags;
    Caps caps; // OpenGL 4.5 at first
    Settings settings;
    Pack *pack;
    Plan *plan;
} Planning;

#define PLANNING_TEST(name) PLANNING_TEST_AFTER(name, (void)0)
// One that needs outside data. It is skipped before anything is made, since a skip frees nothing.
#define EXTERNAL_PLANNING_TEST(name, variable) PLANNING_TEST_AFTER(name, external_require(variable))
#define PLANNING_TEST_AFTER(name, first)                                                                               \
    static void name##_body(Planning *t);                                                                              \
    TEST(name) {                                                                                                       \
        first;                                                                                                         \
        Planning planning = planning_create();                                                                         \
        name##_body(&planning);                                                                                        \
        planning_destroy(&planning);                                                                                   \
    }                                                                                                                  \
    static void name##_body(Planning *t)

// The settings name the folder "pack" in the scratch folder.
Planning planning_create(void);
void planning_destroy(Planning *planning);

// Writes a file into the pack's shaders/ folder.
void planning_file(Planning *planning, const char *name, const char *text);
// Writes NAME.fsh: a #version line, the head, and a main() that writes `color` to the first output.
void planning_program(Planning *planning, const char *name, const char *head, const char *color);
// Writes NAME.csh in the same way, with `body` as its main().
void planning_compute(Planning *planning, const char *name, const char *head, const char *body);

// Each clears the diagnostics and opens the pack afresh.
Pack *planning_open(Planning *planning);
Status planning_try(Planning *planning);
// Fails on any warning or error.
const Plan *planning_plan(Planning *planning);

// NULL if the plan has no such pass.
const PlanPass *planning_pass(const Planning *planning, const char *name);
// Fails if the program has no such sampler or image.
const PlanBinding *planning_binding(const PlanProgram *program, const char *name);
