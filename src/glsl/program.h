// A program rewritten for a core profile, ready for the driver.
#pragma once

#include "base/diag.h"

typedef enum {
    SHADER_VERTEX,
    SHADER_TESS_CONTROL,
    SHADER_TESS_EVALUATION,
    SHADER_GEOMETRY,
    SHADER_FRAGMENT,
    SHADER_COMPUTE,
    SHADER_STAGE_COUNT,
} ShaderStage;

// From each line of generated text back to the author's file, line and include chain.
typedef struct LineMap LineMap;

// A function, variable or other global. Two with the same key compile alike, in whatever shaders they are.
typedef struct {
    uint64_t key;
    size_t body_start, body_end; // in the text; equal unless it is a function, whose body a ";" could replace
} GlslPart;

// Hashes that tell whether a shader need be built, given others that have been. They leave out the numbers that cannot
// decide whether it builds.
typedef struct {
    uint64_t shape;     // of all the text
    uint64_t interface; // of what could keep it from linking once it compiles
    const GlslPart *parts;
    int part_count;
} GlslOutline;

typedef struct {
    Str text; // empty if the program lacks this stage
    const LineMap *lines;
    const char *path; // of the entry file
    GlslOutline outline;
    bool lacks_uint_conversion; // it uses unsigned integers, and this driver does not convert an int to one
} GlslShader;

// A uniform, sampler or image that code reachable from main() uses.
typedef struct {
    const char *name;        // as the author wrote it
    const char *linked_name; // as the driver sees it
    const char *type;        // "vec3", "sampler2DShadow"
    unsigned stages;         // bit per ShaderStage
    bool has_initializer;
    Place place;
} GlslUniform;

// What the source proves about a program. When in doubt, each flag takes the value that allows no shortcut.
typedef struct {
    unsigned outputs;      // bit per fragment output location that is written
    bool moves_vertices;   // gl_Position may be something other than the plain transform of the vertex
    bool has_side_effects; // stores to images or buffers
    bool discards, writes_depth, reads_vertex_id, reads_fragment_position;
    int local_size[3];        // compute
    unsigned storage_buffers; // bit per binding of the buffer blocks that are reached
} GlslTraits;

typedef struct {
    GlslShader shaders[SHADER_STAGE_COUNT];
    const GlslUniform *uniforms;
    int uniform_count;
    GlslTraits traits;
    uint64_t hash; // of all the text
} GlslProgram;

// Turns a driver's compile log (Mesa, NVIDIA, AMD, Intel or Apple) into "glsl-error" reports at the author's lines.
// One that a later driver would not have made is "glsl-unsupported".
void glsl_report_compile_log(const GlslShader *shader, Str log, Diags *diags);
// The same for a link log, as "glsl-link-error".
void glsl_report_link_log(const GlslProgram *program, Str log, Diags *diags);
