// The macro table and macro expansion. Private to the glsl module.
#pragma once

#include "glsl/budget.h"
#include "glsl/name_use.h"
#include "glsl/token.h"

enum { EXPANSION_TOKEN_LIMIT = 4 << 20, EXPANSION_STEP_LIMIT = 32 << 20 };
// What is kept costs memory, so it counts as more than a step.
enum { STEPS_PER_KEPT_TOKEN = 2, STEPS_PER_KEPT_PIECE = 16 };
enum { STEPS_BETWEEN_CHARGES = 1 << 16 };

typedef struct {
    TokenRange definition; // what follows #define, name first; empty if the name is not a macro
    uint8_t use;           // GlslNameUse
    bool expanding;
    bool untraced; // a condition used it in the argument of another macro
} NameState;

// A zeroed Expander with its first three fields set is ready.
typedef struct {
    GlslLexicon *lexicon;
    // Carries out directives up to the next live code and gives it. False at the end of the input.
    bool (*next_code)(void *context, TokenRange *code, unsigned *visit);
    void *context;
    Token blank;        // if it has a symbol, what a macro with no value stands for
    GlslBudget *budget; // may be NULL

    NameState *names; // by Symbol.id
    size_t name_count;
    struct Frame *frames;        // stb_ds array
    size_t steps, charged_steps; // the second have been taken from the budget
    bool out_of_budget;
    int depth;
    bool in_condition;
    const Symbol **trace; // stb_ds array: for each token of the last condition, the macro that held it, or NULL

    // The first fault, which ends the expansion.
    const char *fault_id, *fault;
    Token fault_token;
} Expander;

void expander_free(Expander *expander);
// Takes the latest steps from the budget. False if it is spent.
bool expander_charge(Expander *expander);
// Valid until the next call on the expander.
NameState *expander_name(Expander *expander, const Symbol *name);
// Whether it is a macro, as a condition asks.
bool expander_test(Expander *expander, const Symbol *name);

static inline bool expander_within_budget(Expander *expander) {
    return expander->steps - expander->charged_steps < STEPS_BETWEEN_CHARGES || expander_charge(expander);
}

// These append to an stb_ds array. `condition` must not be empty.
void expand_input(Expander *expander, Token **out);
// Also works out `defined`.
void expand_condition(Expander *expander, TokenRange condition, unsigned visit, Token **out);
