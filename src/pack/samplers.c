#include "pack/samplers.h"

#include "pack/vocabulary.h"

static const struct {
    const char *name;
    Source source;
} SAMPLERS[] = {
    {"gtexture", {SOURCE_ALBEDO, 0}},
    {"texture", {SOURCE_ALBEDO, 0}},
    {"tex", {SOURCE_ALBEDO, 0}},
    {"normals", {SOURCE_NORMALS, 0}},
    {"specular", {SOURCE_SPECULAR, 0}},
    {"lightmap", {SOURCE_LIGHTMAP, 0}},
    {"noisetex", {SOURCE_NOISE, 0}},
    {"depthtex0", {SOURCE_DEPTH, 0}},
    {"gdepthtex", {SOURCE_DEPTH, 0}},
    {"depthtex1", {SOURCE_DEPTH, 1}},
    {"depthtex2", {SOURCE_DEPTH, 2}},
    {"shadowtex0", {SOURCE_SHADOW_DEPTH, 0}},
    {"shadowtex0HW", {SOURCE_SHADOW_DEPTH, 0}},
    {"shadow", {SOURCE_SHADOW_DEPTH, 0}},
    {"watershadow", {SOURCE_SHADOW_DEPTH, 0}},
    {"shadowtex1", {SOURCE_SHADOW_DEPTH, 1}},
    {"shadowtex1HW", {SOURCE_SHADOW_DEPTH, 1}},
};

const char *sampler_name(size_t index) {
    return index < COUNT_OF(SAMPLERS) ? SAMPLERS[index].name : NULL;
}

bool sampler_find(const char *name, Source *source) {
    for (size_t i = 0; i < COUNT_OF(SAMPLERS); i++) {
        if (strcmp(name, SAMPLERS[i].name) == 0) {
            *source = SAMPLERS[i].source;
            return true;
        }
    }
    *source = (Source){SOURCE_BUFFER, buffer_from_name(str_from(name))};
    return source->index >= 0;
}

const char *sampler_type(const Plan *plan, const char *name) {
    Source source;
    if (!sampler_find(name, &source))
        return NULL;
    int sample = source.kind == SOURCE_BUFFER ? plan->buffers[source.index].format->sample : SAMPLE_FLOAT;
    if (str_ends(str_from(name), "HW"))
        return "sampler2DShadow";
    return sample == SAMPLE_INT ? "isampler2D" : sample == SAMPLE_UINT ? "usampler2D" : "sampler2D";
}

bool is_opaque_type(const char *type) {
    return strstr(type, "sampler") || strstr(type, "image");
}
