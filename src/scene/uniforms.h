// The table of uniforms that the host supplies.
#pragma once

#include "base/str.h"

// Every component is four bytes: a float, or an int32_t for the integer types and bool.
typedef enum {
    UNIFORM_BOOL,
    UNIFORM_INT,
    UNIFORM_IVEC2,
    UNIFORM_IVEC3,
    UNIFORM_IVEC4,
    UNIFORM_FLOAT,
    UNIFORM_VEC2,
    UNIFORM_VEC3,
    UNIFORM_VEC4,
    UNIFORM_MAT3,
    UNIFORM_MAT4,
} UniformType;

typedef struct {
    const char *name;
    UniformType type;
    size_t offset;      // of its value in Uniforms
    bool per_draw;      // changes within a frame
    bool per_frame_too; // yet has a value for the whole frame, which custom uniforms read
    bool animates;      // changes from frame to frame of a still scene
    bool internal;      // stands in for a gl_* built-in; packs do not name it
} UniformInfo;

typedef struct Uniforms Uniforms;

const UniformInfo *uniform_table(size_t *count);
// NULL if the host has no such uniform.
const UniformInfo *uniform_find(Str name);

static inline const void *uniform_value(const Uniforms *uniforms, const UniformInfo *info) {
    return (const char *)uniforms + info->offset;
}

// As GLSL spells it.
const char *uniform_type_name(UniformType type);
int uniform_type_components(UniformType type);
bool uniform_type_is_integer(UniformType type);
