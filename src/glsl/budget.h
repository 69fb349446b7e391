#pragma once

#include <stdatomic.h>
#include <stdbool.h>

// The work that several units may take between them, so that many shaders just within their own limits cannot add up.
// A zeroed one is unspent.
typedef struct {
    atomic_size_t steps;
} GlslBudget;

enum { GLSL_BUDGET_STEPS = 64 << 20 };

static inline bool glsl_budget_spent(const GlslBudget *budget) {
    return atomic_load(&budget->steps) > GLSL_BUDGET_STEPS;
}
