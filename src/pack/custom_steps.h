// Custom uniforms in their compiled form: steps that each work out one value from those of earlier steps.
#pragma once

#include "pack/custom_uniforms.h"
#include "pack/functions.h"

typedef enum { SCALAR_BOOL, SCALAR_INT, SCALAR_FLOAT } Scalar;

typedef struct {
    enum { STEP_CONSTANT, STEP_INPUT, STEP_COMPONENT, STEP_COPY, STEP_CALL } kind;
    Scalar scalar;
    int width; // components
    bool animates;

    double constant;
    UniformInfo input;
    int component;
    const Function *function;
    const int *arguments; // earlier steps
    int argument_count;
} Step;

struct CustomUniforms {
    Arena arena;
    Step *steps;         // stb_ds arrays
    CustomValue *values; // without their numbers
    int *value_steps;
};
