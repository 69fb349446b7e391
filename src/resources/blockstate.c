#include "resources/blockstate.h"

#include "base/array.h"

#include <stdio.h>

static Str value_of(const StateProperties *properties, Str name) {
    for (int i = 0; i < properties->count; i++)
        if (str_is(name, properties->list[i].name))
            return str_from(properties->list[i].value);
    return STR("");
}

// Before 1.16 a wall's sides were "true" or "false".
static bool value_matches(Str actual, Str wanted) {
    if (str_equal(actual, wanted))
        return true;
    if (str_is(wanted, "true"))
        return str_is(actual, "low") || str_is(actual, "tall");
    return str_is(wanted, "false") && str_is(actual, "none");
}

// "a|b" or "!a|b".
static bool value_allowed(Str actual, Str allowed) {
    bool negated = str_strip_prefix(&allowed, "!");
    for (Str wanted; str_next_field(&allowed, '|', &wanted);)
        if (value_matches(actual, str_trim(wanted)))
            return !negated;
    return negated;
}

static bool term_holds(const char *key, const json_t *value, const StateProperties *properties) {
    bool any = strcmp(key, "OR") == 0;
    if (any || strcmp(key, "AND") == 0) {
        for (size_t i = 0; i < json_array_size(value); i++)
            if (blockstate_condition_holds(json_array_get(value, i), properties) == any)
                return any;
        return !any;
    }
    char number[32] = "";
    if (json_is_number(value))
        snprintf(number, sizeof number, "%g", json_number_value(value));
    const char *truth = json_is_true(value) ? "true" : "false";
    const char *allowed = json_is_string(value) ? json_string_value(value) : json_is_boolean(value) ? truth : number;
    return value_allowed(value_of(properties, str_from(key)), str_from(allowed));
}

bool blockstate_condition_holds(const json_t *condition, const StateProperties *properties) {
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)condition, key, value) {
        if (!term_holds(key, value, properties))
            return false;
    }
    return true;
}

// "facing=north,half=top". A term without a value, such as the old "normal", says nothing.
static bool variant_matches(Str key, const StateProperties *properties) {
    for (Str term, name, value; str_next_field(&key, ',', &term);)
        if (str_cut(term, '=', &name, &value) && !value_matches(value_of(properties, str_trim(name)), str_trim(value)))
            return false;
    return true;
}

bool blockstate_select(const json_t *blockstate, const StateProperties *properties, const json_t ***parts) {
    const char *key;
    json_t *variants = json_object_get(blockstate, "variants"), *variant;
    json_object_foreach(variants, key, variant) {
        if (variant_matches(str_from(key), properties)) {
            arrput(*parts, variant);
            return true;
        }
    }
    const json_t *multipart = json_object_get(blockstate, "multipart");
    for (size_t i = 0; i < json_array_size(multipart); i++) {
        const json_t *part = json_array_get(multipart, i);
        if (blockstate_condition_holds(json_object_get(part, "when"), properties))
            arrput(*parts, json_object_get(part, "apply"));
    }
    return json_array_size(multipart) > 0;
}
