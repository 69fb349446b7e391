// The uniform.* and variable.* expressions of shaders.properties.
#pragma once

#include "base/diag.h"
#include "scene/uniforms.h"

typedef struct CustomUniforms CustomUniforms;

typedef struct {
    const char *name;
    UniformType type;
    bool animates; // depends on something that changes from frame to frame of a still scene
    union {
        float floats[4];
        int32_t ints[4];
    } value;
} CustomValue;

typedef struct {
    const char *name;
    UniformType type;
    const char *expression;
    Place place;
} CustomDefinition;

// Of two with one name, the first counts. A broken one is left out along with those that use it, and reported as the
// warning "expression-invalid". The names must outlive the result.
CustomUniforms *custom_uniforms_compile(const CustomDefinition *definitions, size_t count, Diags *diags);
void custom_uniforms_destroy(CustomUniforms *uniforms);

// The values and smoothing of one run of frames. A fresh state starts settled.
typedef struct CustomState CustomState;

CustomState *custom_state_create(const CustomUniforms *uniforms);
void custom_state_destroy(CustomState *state);
// Once a frame. `seconds` have passed since the last.
void custom_state_advance(CustomState *state, const Uniforms *inputs, float seconds);
// The uniforms and, as in Iris, the variables too. The address and the order never change.
const CustomValue *custom_state_values(const CustomState *state, size_t *count);
