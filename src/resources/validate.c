#include "resources/validate.h"

#include <math.h>

typedef enum { NUMBER, POINT, RECTANGLE, SWITCH, AXIS } ValueType;

// In a path, * is any member, and a list on the way stands for each of its items.
static const struct {
    const char *path;
    ValueType type;
} RULES[] = {
    {"ambientocclusion", SWITCH},
    {"elements.from", POINT},
    {"elements.to", POINT},
    {"elements.shade", SWITCH},
    {"elements.light_emission", NUMBER},
    {"elements.rotation.origin", POINT},
    {"elements.rotation.axis", AXIS},
    {"elements.rotation.angle", NUMBER},
    {"elements.rotation.x", NUMBER},
    {"elements.rotation.y", NUMBER},
    {"elements.rotation.z", NUMBER},
    {"elements.rotation.rescale", SWITCH},
    {"elements.faces.*.uv", RECTANGLE},
    {"elements.faces.*.rotation", NUMBER},
    {"elements.faces.*.tintindex", NUMBER},
    {"variants.*.x", NUMBER},
    {"variants.*.y", NUMBER},
    {"variants.*.z", NUMBER},
    {"variants.*.weight", NUMBER},
    {"variants.*.uvlock", SWITCH},
    {"multipart.apply.x", NUMBER},
    {"multipart.apply.y", NUMBER},
    {"multipart.apply.z", NUMBER},
    {"multipart.apply.weight", NUMBER},
    {"multipart.apply.uvlock", SWITCH},
    {"animation.width", NUMBER},
    {"animation.height", NUMBER},
    {"animation.frametime", NUMBER},
    {"animation.interpolate", SWITCH},
    {"animation.frames.index", NUMBER},
    {"animation.frames.time", NUMBER},
};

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
        break;
    }
    return json_string_length(value) == 1 && strchr("xyzXYZ", *json_string_value(value));
}

// What is absent is sound, since it has a default.
static bool is_sound(const json_t *value, Str path, ValueType type) {
    if (path.len == 0)
        return has_type(value, type);
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!is_sound(json_array_get(value, i), path, type))
            return false;
    Str step;
    str_cut(path, '.', &step, &path);
    const char *key;
    json_t *member;
    json_object_foreach((json_t *)value, key, member) {
        if ((str_is(step, "*") || str_is(step, key)) && !is_sound(member, path, type))
            return false;
    }
    return true;
}

bool validate_json(const json_t *file, const char *name, Diags *diags) {
    static const char *const EXPECTED[] = {[NUMBER] = "a number",
                                           [POINT] = "3 numbers",
                                           [RECTANGLE] = "4 numbers",
                                           [SWITCH] = "true or false",
                                           [AXIS] = "x, y or z"};
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        if (!is_sound(file, str_from(RULES[i].path), RULES[i].type)) {
            diag_warning(diags, "json-damaged", IN_FILE(name), "%s must be %s", RULES[i].path, EXPECTED[RULES[i].type]);
            return false;
        }
    }
    return true;
}
