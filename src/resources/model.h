// A model's JSON together with its parents'.
#pragma once

#include "resources/stack.h"

enum { MODEL_DEPTH_LIMIT = 32 };

typedef struct {
    const PackFile *file;
    const json_t *chain[MODEL_DEPTH_LIMIT]; // the model, then its ancestors
    int depth;
    const json_t *textures;
} ModelSource;

typedef struct {
    const char *id; // NULL if the variable leads nowhere
    bool force_translucent;
} ModelTexture;

typedef enum {
    MODEL_WHOLE,
    MODEL_INCOMPLETE, // no pack has a file that it needs
    MODEL_DAMAGED,    // or past a limit, which has been reported
} ModelStatus;

// A string that names something. "" for any other value, and a name that nothing has for one past NAME_LIMIT, since
// every face of every model that inherits it would go through it.
const char *model_name(const json_t *value);
// Looks in the packs up to `ceiling`. `textures`, if not NULL, overrides its variables.
ModelStatus model_open(const Stack *stack, const char *id, int ceiling, const json_t *textures, ModelSource *out);
// From the nearest model of the chain that has the member.
const json_t *model_member(const ModelSource *model, const char *key);
// Follows a face's "#variable".
ModelTexture model_texture(const ModelSource *model, const char *reference);
// An entry of "textures" is an id, or an object that holds one. "" for anything else.
const char *model_texture_id(const json_t *entry);
