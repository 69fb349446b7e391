#include "scene/uniform_values.h"

#define WHEN_STEADY
#define WHEN_RUNNING .animates = true
#define WHEN_DRAW .per_draw = true
#define WHEN_DRAW_AND_FRAME .per_draw = true, .per_frame_too = true
#define WHEN_BUILT_IN .per_draw = true, .internal = true
#define UNIFORM_ROW(glsl_type, glsl_name, when)                                                                        \
    {.name = #glsl_name, .type = UNIFORM_##glsl_type, .offset = offsetof(Uniforms, glsl_name), WHEN_##when},

static const UniformInfo TABLE[] = {HOST_UNIFORMS(UNIFORM_ROW)};

static const struct {
    const char *name;
    int components;
} TYPES[] = {
    [UNIFORM_BOOL] = {"bool", 1},   [UNIFORM_INT] = {"int", 1},     [UNIFORM_IVEC2] = {"ivec2", 2},
    [UNIFORM_IVEC3] = {"ivec3", 3}, [UNIFORM_IVEC4] = {"ivec4", 4}, [UNIFORM_FLOAT] = {"float", 1},
    [UNIFORM_VEC2] = {"vec2", 2},   [UNIFORM_VEC3] = {"vec3", 3},   [UNIFORM_VEC4] = {"vec4", 4},
    [UNIFORM_MAT3] = {"mat3", 9},   [UNIFORM_MAT4] = {"mat4", 16},
};

const UniformInfo *uniform_table(size_t *count) {
    *count = COUNT_OF(TABLE);
    return TABLE;
}

const UniformInfo *uniform_find(Str name) {
    for (size_t i = 0; name.len > 0 && i < COUNT_OF(TABLE); i++)
        if (TABLE[i].name[0] == name.ptr[0] && str_is(name, TABLE[i].name))
            return &TABLE[i];
    return NULL;
}

const char *uniform_type_name(UniformType type) {
    return TYPES[type].name;
}

int uniform_type_components(UniformType type) {
    return TYPES[type].components;
}

bool uniform_type_is_integer(UniformType type) {
    return type < UNIFORM_FLOAT;
}
