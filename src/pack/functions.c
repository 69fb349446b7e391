#include "pack/functions.h"

#include "pack/expression.h"

#include <math.h>

// clang-format off
#define UNARY(name, formula) static double name(double x) { return formula; }
#define FORMULA(name, formula) static double name(const double *x, __attribute__((unused)) int count) { return formula; }

UNARY(negate, -x)
UNARY(invert, x == 0)
UNARY(radians, x * (M_PI / 180))
UNARY(degrees, x * (180 / M_PI))
UNARY(fraction, x - floor(x))
UNARY(round_half_up, floor(x + 0.5))
UNARY(sign, (x > 0) - (x < 0))
UNARY(inverse_root, 1 / sqrt(x))
UNARY(power_of_ten, pow(10, x))

FORMULA(add, x[0] + x[1])
FORMULA(subtract, x[0] - x[1])
FORMULA(multiply, x[0] * x[1])
FORMULA(divide, x[0] / x[1])
FORMULA(signed_remainder, fmod(x[0], x[1]))
FORMULA(floor_modulo, x[0] - x[1] * floor(x[0] / x[1]))
FORMULA(less, x[0] < x[1])
FORMULA(at_most, x[0] <= x[1])
FORMULA(greater, x[0] > x[1])
FORMULA(at_least, x[0] >= x[1])
FORMULA(equal, x[0] == x[1])
FORMULA(both, x[0] != 0 && x[1] != 0)
FORMULA(either, x[0] != 0 || x[1] != 0)
FORMULA(arc_tangent, count == 1 ? atan(x[0]) : atan2(x[0], x[1]))
FORMULA(logarithm, count == 1 ? log(x[0]) : log(x[1]) / log(x[0]))
FORMULA(power, pow(x[0], x[1]))
FORMULA(clamp, fmax(x[1], fmin(x[2], x[0])))
FORMULA(mix, x[0] + (x[1] - x[0]) * x[2])
FORMULA(lerp, x[1] + (x[2] - x[1]) * x[0])
FORMULA(edge, x[1] >= x[0])
FORMULA(between, x[0] >= x[1] && x[0] <= x[2])
FORMULA(nearly_equal, fabs(x[0] - x[1]) <= (count == 3 ? x[2] : 0))
FORMULA(last, x[count - 1])
FORMULA(random_float, count == 3 ? x[0] + (x[1] - x[0]) * x[2] : count == 2 ? x[0] * x[1] : x[0])
FORMULA(random_whole, floor(random_float(x, count) * (count == 1 ? INT32_MAX : 1)))
// clang-format on

static double fold(double (*pick)(double, double), const double *x, int count) {
    double result = x[0];
    for (int i = 1; i < count; i++)
        result = pick(result, x[i]);
    return result;
}

static double smallest(const double *x, int count) {
    return fold(fmin, x, count);
}

static double largest(const double *x, int count) {
    return fold(fmax, x, count);
}

static double is_among(const double *x, int count) {
    for (int i = 1; i < count; i++)
        if (x[i] == x[0])
            return 1;
    return 0;
}

static double choose(const double *x, int count) {
    for (int i = 0; i + 1 < count; i += 2)
        if (x[i] != 0)
            return x[i + 1];
    return x[count - 1];
}

enum { MANY = EXPRESSION_ARGUMENT_LIMIT };

static const Function FUNCTIONS[] = {
    {"negate", 1, 1, TYPING_NUMBER, .unary = negate},
    {"+", 2, 2, TYPING_NUMBER, .apply = add},
    {"-", 2, 2, TYPING_NUMBER, .apply = subtract},
    {"*", 2, 2, TYPING_NUMBER, .apply = multiply},
    {"/", 2, 2, TYPING_FLOAT, .apply = divide},
    {"%", 2, 2, TYPING_NUMBER, .apply = signed_remainder},
    {"<", 2, 2, TYPING_COMPARE, .apply = less},
    {"<=", 2, 2, TYPING_COMPARE, .apply = at_most},
    {">", 2, 2, TYPING_COMPARE, .apply = greater},
    {">=", 2, 2, TYPING_COMPARE, .apply = at_least},
    {"==", 2, 2, TYPING_EQUALITY, .apply = equal},
    {"!", 1, 1, TYPING_LOGIC, .unary = invert},
    {"&&", 2, 2, TYPING_LOGIC, .apply = both},
    {"||", 2, 2, TYPING_LOGIC, .apply = either},
    {"sin", 1, 1, TYPING_FLOAT, .unary = sin},
    {"cos", 1, 1, TYPING_FLOAT, .unary = cos},
    {"tan", 1, 1, TYPING_FLOAT, .unary = tan},
    {"asin", 1, 1, TYPING_FLOAT, .unary = asin},
    {"acos", 1, 1, TYPING_FLOAT, .unary = acos},
    {"atan", 1, 2, TYPING_FLOAT, .apply = arc_tangent},
    {"atan2", 2, 2, TYPING_FLOAT, .apply = arc_tangent},
    {"torad", 1, 1, TYPING_FLOAT, .unary = radians},
    {"radians", 1, 1, TYPING_FLOAT, .unary = radians},
    {"todeg", 1, 1, TYPING_FLOAT, .unary = degrees},
    {"degrees", 1, 1, TYPING_FLOAT, .unary = degrees},
    {"pow", 2, 2, TYPING_FLOAT, .apply = power},
    {"exp", 1, 1, TYPING_FLOAT, .unary = exp},
    {"exp2", 1, 1, TYPING_FLOAT, .unary = exp2},
    {"exp10", 1, 1, TYPING_FLOAT, .unary = power_of_ten},
    {"log", 1, 2, TYPING_FLOAT, .apply = logarithm},
    {"log2", 1, 1, TYPING_FLOAT, .unary = log2},
    {"log10", 1, 1, TYPING_FLOAT, .unary = log10},
    {"sqrt", 1, 1, TYPING_FLOAT, .unary = sqrt},
    {"inversesqrt", 1, 1, TYPING_FLOAT, .unary = inverse_root},
    {"abs", 1, 1, TYPING_NUMBER, .unary = fabs},
    {"sign", 1, 1, TYPING_NUMBER, .unary = sign},
    {"signum", 1, 1, TYPING_NUMBER, .unary = sign},
    {"floor", 1, 1, TYPING_NUMBER, .unary = floor},
    {"ceil", 1, 1, TYPING_NUMBER, .unary = ceil},
    {"round", 1, 1, TYPING_NUMBER, .unary = round_half_up},
    {"frac", 1, 1, TYPING_FLOAT, .unary = fraction},
    {"fmod", 2, 2, TYPING_NUMBER, .apply = floor_modulo},
    {"min", 1, MANY, TYPING_NUMBER, .apply = smallest},
    {"max", 1, MANY, TYPING_NUMBER, .apply = largest},
    {"clamp", 3, 3, TYPING_NUMBER, .apply = clamp},
    {"mix", 3, 3, TYPING_FLOAT, .apply = mix},
    {"lerp", 3, 3, TYPING_FLOAT, .apply = lerp},
    {"edge", 2, 2, TYPING_NUMBER, .apply = edge},
    {"print", 3, 3, TYPING_NUMBER, .apply = last},
    {"between", 3, 3, TYPING_COMPARE, .apply = between},
    {"equals", 2, 3, TYPING_EQUALITY, .apply = nearly_equal},
    {"in", 2, MANY, TYPING_COMPARE, .apply = is_among},
    {"if", 3, MANY, TYPING_CHOICE, .apply = choose},
    {"ifb", 3, MANY, TYPING_CHOICE, .apply = choose},
    {"vec2", 2, 2, .typing = TYPING_VECTOR},
    {"vec3", 3, 3, .typing = TYPING_VECTOR},
    {"vec4", 4, 4, .typing = TYPING_VECTOR},
    {"smooth", 1, 4, .typing = TYPING_SMOOTH},
    {"random", 0, 2, TYPING_RANDOM, .apply = random_float},
    {"randomInt", 0, 2, TYPING_RANDOM, .apply = random_whole},
};

const Function *function_table(size_t *count) {
    *count = COUNT_OF(FUNCTIONS);
    return FUNCTIONS;
}

const Function *function_find(Str name) {
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        if (str_is(name, FUNCTIONS[i].name))
            return &FUNCTIONS[i];
    return NULL;
}
