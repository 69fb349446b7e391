#include "resources/model.h"

enum { ELEMENT_LIMIT = 4096 };

const char *model_name(const json_t *value) {
    return !json_is_string(value) ? "" : json_string_length(value) < NAME_LIMIT ? json_string_value(value) : "?";
}

static ModelStatus check_size(const Stack *stack, const ModelSource *model) {
    if (json_array_size(model_member(model, "elements")) <= ELEMENT_LIMIT)
        return MODEL_WHOLE;
    stack_warn(stack, model->file, "model-too-large", "more than the limit of %d elements", ELEMENT_LIMIT);
    return MODEL_DAMAGED;
}

ModelStatus model_open(const Stack *stack, const char *id, int ceiling, const json_t *textures, ModelSource *out) {
    *out = (ModelSource){.textures = textures};
    // The game draws what descends from "builtin/" by code.
    while (id && *id && !strstr(id, "builtin/")) {
        const PackFile *file = stack_descend(stack_find(stack, "models/", str_from(id), ".json"), ceiling);
        const json_t *json = stack_json(stack, file);
        if (!json_is_object(json))
            return file && !json ? MODEL_DAMAGED : MODEL_INCOMPLETE;
        if (out->depth == MODEL_DEPTH_LIMIT) {
            stack_warn(stack, out->file, "model-parent-loop", "its parents form a loop, or nest deeper than %d",
                       MODEL_DEPTH_LIMIT);
            return MODEL_DAMAGED;
        }
        if (out->depth == 0)
            out->file = file;
        out->chain[out->depth++] = json;
        id = model_name(json_object_get(json, "parent"));
    }
    return out->depth > 0 ? check_size(stack, out) : MODEL_INCOMPLETE;
}

const json_t *model_member(const ModelSource *model, const char *key) {
    const json_t *member = NULL;
    for (int i = 0; i < model->depth && !member; i++)
        member = json_object_get(model->chain[i], key);
    return member;
}

const char *model_texture_id(const json_t *entry) {
    return model_name(json_is_object(entry) ? json_object_get(entry, "sprite") : entry);
}

ModelTexture model_texture(const ModelSource *model, const char *reference) {
    for (int step = 0; step < MODEL_DEPTH_LIMIT; step++) {
        const char *variable = reference + (*reference == '#');
        const json_t *entry = json_object_get(model->textures, variable);
        for (int i = 0; i < model->depth && !entry; i++)
            entry = json_object_get(json_object_get(model->chain[i], "textures"), variable);
        if (!entry)
            break;
        reference = model_texture_id(entry);
        if (*reference != '#')
            return (ModelTexture){reference, json_bool_or(entry, "force_translucent", false)};
    }
    return (ModelTexture){0};
}
