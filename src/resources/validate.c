#include "resources/validate.h"

#include <math.h>

typedef enum { OBJECTS, NUMBER, POINT, RECTANGLE, SWITCH, AXIS } ValueType;

// A list of these ends with a NULL key.
typedef struct Rule {
    const char *key; // * for any
    ValueType type;
    const struct Rule *members; // of OBJECTS: one object, or a list of them
} Rule;

#define VALUE(key, type)                                                                                               \
    { key, type, NULL }
#define WITHIN(key, members)                                                                                           \
    { key, OBJECTS, members }

// clang-format off
static const Rule FACE[] = {VALUE("uv", RECTANGLE), VALUE("rotation", NUMBER), VALUE("tintindex", NUMBER), {0}};
static const Rule FACES[] = {WITHIN("*", FACE), {0}};
static const Rule ROTATION[] = {
    VALUE("origin", POINT), VALUE("axis", AXIS), VALUE("angle", NUMBER), VALUE("rescale", SWITCH),
    VALUE("x", NUMBER), VALUE("y", NUMBER), VALUE("z", NUMBER), {0}};
static const Rule ELEMENT[] = {
    VALUE("from", POINT), VALUE("to", POINT), VALUE("shade", SWITCH), VALUE("light_emission", NUMBER),
    WITHIN("rotation", ROTATION), WITHIN("faces", FACES), {0}};

static const Rule REFERENCE[] = {
    VALUE("x", NUMBER), VALUE("y", NUMBER), VALUE("z", NUMBER), VALUE("weight", NUMBER), VALUE("uvlock", SWITCH), {0}};
static const Rule VARIANTS[] = {WITHIN("*", REFERENCE), {0}};
static const Rule PART[] = {WITHIN("apply", REFERENCE), {0}};

static const Rule FRAME[] = {VALUE("index", NUMBER), VALUE("time", NUMBER), {0}};
static const Rule ANIMATION[] = {
    VALUE("width", NUMBER), VALUE("height", NUMBER), VALUE("frametime", NUMBER), VALUE("interpolate", SWITCH),
    WITHIN("frames", FRAME), {0}};

static const Rule ANY_FILE[] = {
    VALUE("ambientocclusion", SWITCH), WITHIN("elements", ELEMENT), WITHIN("variants", VARIANTS),
    WITHIN("multipart", PART), WITHIN("animation", ANIMATION), {0}};
// clang-format on

static bool is_number(const json_t *value) {
    return !isnan(json_as_number(value, NAN));
}

static bool are_numbers(const json_t *list, size_t count) {
    bool all = json_array_size(list) == count;
    for (size_t i = 0; all && i < count; i++)
        all = is_number(json_array_get(list, i));
    return all;
}

static bool has_type(const json_t *value, ValueType type) {
    switch (type) {
    case NUMBER:
        return is_number(value);
    case POINT:
        return are_numbers(value, 3);
    case RECTANGLE:
        return are_numbers(value, 4);
    case SWITCH:
        return json_as_bool(value, false) == json_as_bool(value, true);
    case AXIS:
        return json_string_length(value) == 1 && strchr("xyzXYZ", *json_string_value(value));
    default:
        return true;
    }
}

// The first rule that the value breaks, or NULL. What is absent breaks none, since it has a default.
static const Rule *find_broken(const json_t *value, const Rule *rules) {
    const Rule *broken = NULL;
    for (size_t i = 0; !broken && i < json_array_size(value); i++)
        broken = find_broken(json_array_get(value, i), rules);
    const char *key;
    json_t *member;
    json_object_foreach((json_t *)value, key, member) {
        for (const Rule *rule = rules; !broken && rule->key; rule++)
            if (*rule->key == '*' || strcmp(rule->key, key) == 0)
                broken = rule->members                  ? find_broken(member, rule->members)
                         : has_type(member, rule->type) ? NULL
                                                        : rule;
    }
    return broken;
}

bool validate_json(const json_t *file, const char *name, Diags *diags) {
    static const char *const EXPECTED[] = {[NUMBER] = "a number",
                                           [POINT] = "3 numbers",
                                           [RECTANGLE] = "4 numbers",
                                           [SWITCH] = "true or false",
                                           [AXIS] = "x, y or z"};
    const Rule *broken = find_broken(file, ANY_FILE);
    if (broken)
        diag_warning(diags, "json-damaged", IN_FILE(name), "\"%s\" must be %s", broken->key, EXPECTED[broken->type]);
    return !broken;
}
