#include "resources/numbers.h"

#include <math.h>

typedef struct {
    const char *path; // * is any member, and a list on the way stands for each of its items
    size_t count;     // of a list of numbers; 0 for a single one
} NumberPlace;

static const NumberPlace PLACES[] = {
    {"elements.from", 3},
    {"elements.to", 3},
    {"elements.light_emission", 0},
    {"elements.rotation.origin", 3},
    {"elements.rotation.angle", 0},
    {"elements.rotation.x", 0},
    {"elements.rotation.y", 0},
    {"elements.rotation.z", 0},
    {"elements.faces.*.uv", 4},
    {"elements.faces.*.rotation", 0},
    {"elements.faces.*.tintindex", 0},
    {"variants.*.x", 0},
    {"variants.*.y", 0},
    {"variants.*.z", 0},
    {"variants.*.weight", 0},
    {"multipart.apply.x", 0},
    {"multipart.apply.y", 0},
    {"multipart.apply.z", 0},
    {"multipart.apply.weight", 0},
    {"animation.width", 0},
    {"animation.height", 0},
    {"animation.frametime", 0},
    {"animation.frames.index", 0},
    {"animation.frames.time", 0},
};

static bool holds_numbers(const json_t *value, size_t count) {
    if (count == 0)
        return !isnan(json_as_number(value, NAN));
    bool holds = json_array_size(value) == count;
    for (size_t i = 0; holds && i < count; i++)
        holds = holds_numbers(json_array_get(value, i), 0);
    return holds;
}

// What is absent is sound, since it has a default.
static bool is_sound(const json_t *value, Str path, size_t count) {
    if (path.len == 0)
        return holds_numbers(value, count);
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!is_sound(json_array_get(value, i), path, count))
            return false;
    Str step;
    str_cut(path, '.', &step, &path);
    const char *key;
    json_t *member;
    json_object_foreach((json_t *)value, key, member) {
        if ((str_is(step, "*") || str_is(step, key)) && !is_sound(member, path, count))
            return false;
    }
    return true;
}

bool numbers_check(const json_t *file, const char *name, Diags *diags) {
    for (const NumberPlace *place = PLACES; place < PLACES + COUNT_OF(PLACES); place++) {
        if (is_sound(file, str_from(place->path), place->count))
            continue;
        if (place->count == 0)
            diag_warning(diags, "json-damaged", IN_FILE(name), "%s must be a number", place->path);
        else
            diag_warning(diags, "json-damaged", IN_FILE(name), "%s must be %zu numbers", place->path, place->count);
        return false;
    }
    return true;
}
