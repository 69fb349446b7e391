// Runs the steps of the custom uniforms, once a frame.
#include "base/array.h"
#include "pack/custom_steps.h"
#include "pack/expression.h"

#include <math.h>
#include <stdlib.h>

// A double holds any float or int32_t exactly.
typedef struct {
    double components[4];
} Result;

struct CustomState {
    const CustomUniforms *uniforms;
    Result *results; // by step
    CustomValue *values;
    uint64_t frame;
};

CustomState *custom_state_create(const CustomUniforms *uniforms) {
    CustomState *state = MEM_NEW(CustomState);
    state->uniforms = uniforms;
    state->results = MEM_ARRAY(Result, arrlenu(uniforms->steps) + 1);
    state->values = MEM_ARRAY(CustomValue, arrlenu(uniforms->values) + 1);
    for (size_t i = 0; i < arrlenu(uniforms->values); i++)
        state->values[i] = uniforms->values[i];
    return state;
}

void custom_state_destroy(CustomState *state) {
    if (!state)
        return;
    free(state->results);
    free(state->values);
    free(state);
}

const CustomValue *custom_state_values(const CustomState *state, size_t *count) {
    *count = arrlenu(state->uniforms->values);
    return state->values;
}

// A number stands for every component of a vector.
static double argument(const CustomState *state, const Step *step, int index, int component) {
    int from = step->arguments[index];
    return state->results[from].components[state->uniforms->steps[from].width > 1 ? component : 0];
}

static double apply(const CustomState *state, const Step *step, int component) {
    if (step->function->unary)
        return step->function->unary(argument(state, step, 0, component));
    double x[EXPRESSION_ARGUMENT_LIMIT + 1];
    int count = step->argument_count;
    for (int i = 0; i < count; i++)
        x[i] = argument(state, step, i, component);
    if (step->function->typing == TYPING_RANDOM) {
        uint64_t seed[] = {state->frame, step - state->uniforms->steps, component};
        x[count++] = (double)(hash_bytes(HASH_START, seed, sizeof seed) >> 40) / (1 << 24);
    }
    return step->function->apply(x, count);
}

static bool holds_for_all(const CustomState *state, const Step *step) {
    int width = 1;
    for (int i = 0; i < step->argument_count; i++)
        if (state->uniforms->steps[step->arguments[i]].width > width)
            width = state->uniforms->steps[step->arguments[i]].width;
    for (int component = 0; component < width; component++)
        if (apply(state, step, component) == 0)
            return false;
    return true;
}

// The times are half-lives in tenths of a second.
static double smooth(const CustomState *state, const Step *step, int component, double seconds) {
    double target = argument(state, step, 0, component);
    double value = state->results[step - state->uniforms->steps].components[component];
    int time = target > value && step->argument_count == 3 ? 1 : step->argument_count - 1;
    double half_life = time > 0 ? argument(state, step, time, component) : 1;
    if (state->frame == 0 || half_life <= 0)
        return target;
    return value + (target - value) * (1 - exp2(-seconds / (0.1 * half_life)));
}

static double call(const CustomState *state, const Step *step, int component, double seconds) {
    switch (step->function->typing) {
    case TYPING_EQUALITY:
        return holds_for_all(state, step);
    case TYPING_VECTOR:
        return argument(state, step, component, 0);
    case TYPING_SMOOTH:
        return smooth(state, step, component, seconds);
    default:
        return apply(state, step, component);
    }
}

static double read_input(const Uniforms *inputs, const Step *step, int component) {
    const void *value = uniform_value(inputs, &step->input);
    if (step->scalar == SCALAR_FLOAT)
        return ((const float *)value)[component];
    return ((const int32_t *)value)[component];
}

static double evaluate(const CustomState *state, const Step *step, int component, const Uniforms *inputs,
                       float seconds) {
    switch (step->kind) {
    case STEP_CONSTANT:
        return step->constant;
    case STEP_INPUT:
        return read_input(inputs, step, component);
    case STEP_COMPONENT:
        return argument(state, step, 0, step->component);
    case STEP_COPY:
        return argument(state, step, 0, component);
    default:
        return call(state, step, component, seconds);
    }
}

// Rounds as Java's float would, or truncates and wraps as its int would.
static double narrow(double value, Scalar scalar) {
    if (scalar == SCALAR_FLOAT)
        return (float)value;
    return fabs(value) < 0x1p63 ? (int32_t)(int64_t)value : 0;
}

void custom_state_advance(CustomState *state, const Uniforms *inputs, float seconds) {
    const CustomUniforms *uniforms = state->uniforms;
    array_each (step, uniforms->steps)
        for (int component = 0; component < step->width; component++)
            state->results[step - uniforms->steps].components[component] =
                narrow(evaluate(state, step, component, inputs, seconds), step->scalar);
    for (size_t i = 0; i < arrlenu(uniforms->values); i++) {
        const double *components = state->results[uniforms->value_steps[i]].components;
        for (int component = 0; component < 4; component++) {
            if (uniforms->steps[uniforms->value_steps[i]].scalar == SCALAR_FLOAT)
                state->values[i].value.floats[component] = (float)components[component];
            else
                state->values[i].value.ints[component] = (int32_t)components[component];
        }
    }
    state->frame++;
}
