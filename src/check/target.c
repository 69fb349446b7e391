#include "check/target.h"

#include "base/str.h"

struct CheckTarget {
    const char *name;
    Caps caps;              // a NULL string is the driver's own
    const char *extensions; // separated by spaces
};

static const CheckTarget TARGETS[] = {
    {"macos",
     {.gl_version = 410,
      .glsl_version = 410,
      .os = "MAC",
      .vendor = "Apple",
      .renderer = "Apple M1",
      .version = "4.1 Metal",
      .max_samplers = 16,
      .max_texture_size = 16384},
     "GL_ARB_blend_func_extended GL_ARB_draw_buffers_blend GL_ARB_explicit_attrib_location GL_ARB_gpu_shader5 "
     "GL_ARB_gpu_shader_fp64 GL_ARB_sample_shading GL_ARB_separate_shader_objects GL_ARB_shader_bit_encoding "
     "GL_ARB_shader_subroutine GL_ARB_tessellation_shader GL_ARB_texture_cube_map_array GL_ARB_texture_gather "
     "GL_ARB_texture_query_lod GL_ARB_viewport_array"},
    {"gl33",
     {.gl_version = 330, .glsl_version = 330, .version = "3.3", .max_samplers = 16, .max_texture_size = 8192},
     "GL_ARB_draw_buffers_blend GL_ARB_explicit_attrib_location GL_ARB_shader_bit_encoding"},
};

const CheckTarget *check_target_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++)
        if (strcmp(TARGETS[i].name, name) == 0)
            return &TARGETS[i];
    return NULL;
}

Caps check_target_caps(const CheckTarget *target, const Caps *driver, Arena *arena) {
    Caps caps = target->caps;
    if (driver->glsl_version < caps.glsl_version) {
        caps.gl_version = driver->gl_version;
        caps.glsl_version = driver->glsl_version;
    }
    caps.os = caps.os ? caps.os : driver->os;
    caps.vendor = caps.vendor ? caps.vendor : driver->vendor;
    caps.renderer = caps.renderer ? caps.renderer : driver->renderer;

    const char **extensions = ARENA_ARRAY(arena, const char *, driver->extension_count);
    for (Str rest = str_from(target->extensions), word; str_next_word(&rest, &word);) {
        const char *extension = str_copy(arena, word);
        if (caps_has_extension(driver, extension))
            extensions[caps.extension_count++] = extension;
    }
    caps.extensions = extensions;
    return caps;
}
