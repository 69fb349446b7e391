#include "resources/shapes.h"

#include "resources/wildcard.h"

#include <stdlib.h>

static float heading(const StateProperties *properties) {
    static const char *const facings[] = {"north", "east", "south", "west"};
    for (const BlockProperty *property = properties->list; property < properties->list + properties->count;
         property++) {
        // Rotation counts sixteenths of a turn from the south.
        if (strcmp(property->name, "rotation") == 0)
            return 180 + 22.5f * (float)(strtol(property->value, NULL, 10) % 16);
        for (size_t i = 0; i < COUNT_OF(facings) && strcmp(property->name, "facing") == 0; i++)
            if (strcmp(property->value, facings[i]) == 0)
                return 90 * (float)i;
    }
    return 0;
}

static json_t *fill_textures(json_t *patterns, Str wild) {
    Arena arena = {0};
    json_t *textures = json_object(), *pattern;
    const char *variable;
    json_object_foreach(patterns, variable, pattern) {
        if (json_is_string(pattern))
            json_object_set_new(textures, variable,
                                json_string(wildcard_fill(&arena, json_string_value(pattern), wild)));
    }
    arena_free(&arena);
    return textures;
}

bool shape_find(const Stack *stack, const char *block, const StateProperties *properties, Shape *out) {
    const json_t *rules = stack_json(stack, stack_find(stack, "", STR("voxshade:shapes"), ".json"));
    Str name = name_without_namespace(str_from(block)), wild;
    *out = (Shape){0};
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const json_t *rule = json_array_get(rules, i);
        if (wildcard_match(json_string_or(rule, "block", ""), name, &wild) &&
            blockstate_condition_holds(json_object_get(rule, "when"), properties)) {
            *out = (Shape){.model = json_string_or(rule, "model", ""),
                           .textures = fill_textures(json_object_get(rule, "textures"), wild),
                           .degrees = heading(properties),
                           .completes = json_bool_or(rule, "completes", false)};
            return true;
        }
    }
    return false;
}
