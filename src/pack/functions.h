// The operators and functions of custom uniforms.
#pragma once

#include "base/str.h"

typedef enum {
    TYPING_NUMBER,   // numbers or vectors; whole if all its arguments are
    TYPING_FLOAT,    // numbers or vectors
    TYPING_COMPARE,  // numbers to a bool
    TYPING_EQUALITY, // bools, numbers or vectors to a bool that holds if it does for every component
    TYPING_LOGIC,    // bools to a bool
    TYPING_CHOICE,   // condition, value, ..., value
    TYPING_VECTOR,   // a number for each component
    TYPING_SMOOTH,   // value, rise time, fall time
    TYPING_RANDOM,   // as TYPING_FLOAT, with a random number from 0 to 1 after the arguments
} Typing;

typedef struct {
    const char *name;
    int fewest, most; // arguments
    Typing typing;
    // One of these gives a component of the result, unless the typing says it all.
    double (*unary)(double x);
    double (*apply)(const double *x, int count);
} Function;

const Function *function_table(size_t *count);
// NULL if there is none.
const Function *function_find(Str name);
