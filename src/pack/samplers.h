// The samplers that the host supplies, by name. For this module only.
#pragma once

#include "pack/plan.h"

typedef struct {
    SourceKind kind;
    int index;
} Source;

bool sampler_find(const char *name, Source *source);
// Its GLSL type, or NULL.
const char *sampler_type(const Plan *plan, const char *name);
bool is_opaque_type(const char *type);
