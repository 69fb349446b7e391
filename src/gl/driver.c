#include "gl/driver.h"

#include <glad/gl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#if defined(_WIN32)
#define OS_NAME "WINDOWS"
#elif defined(__APPLE__)
#define OS_NAME "MAC"
#else
#define OS_NAME "LINUX"
#endif

static int get_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

static void add_extensions(Caps *caps, Arena *arena) {
    int count = get_integer(GL_NUM_EXTENSIONS);
    const char **names = ARENA_ARRAY(arena, const char *, count);
    for (int i = 0; i < count; i++) {
        const char *name = (const char *)glGetStringi(GL_EXTENSIONS, i);
        // A pack gets its storage buffers only from 4.3, and a shader must not be built without them.
        if (GLAD_GL_VERSION_4_3 || strcmp(name, "GL_ARB_shader_storage_buffer_object") != 0)
            names[caps->extension_count++] = name;
    }
    caps->extensions = names;
}

Caps driver_caps(Arena *arena) {
    Caps caps = {
        .gl_version = 100 * get_integer(GL_MAJOR_VERSION) + 10 * get_integer(GL_MINOR_VERSION),
        .glsl_version = (int)lround(100 * strtod((const char *)glGetString(GL_SHADING_LANGUAGE_VERSION), NULL)),
        .os = OS_NAME,
        .vendor = (const char *)glGetString(GL_VENDOR),
        .renderer = (const char *)glGetString(GL_RENDERER),
        .version = (const char *)glGetString(GL_VERSION),
        .max_samplers = get_integer(GL_MAX_TEXTURE_IMAGE_UNITS),
        .max_texture_size = get_integer(GL_MAX_TEXTURE_SIZE),
        .max_shared_memory = glDispatchCompute ? get_integer(GL_MAX_COMPUTE_SHARED_MEMORY_SIZE) : 0,
    };
    add_extensions(&caps, arena);
    return caps;
}

const char *driver_family(const Caps *caps) {
    static const char *const FAMILIES[][2] = {
        {"llvmpipe", "llvmpipe"}, {"NVIDIA", "nvidia"}, {"AMD", "amd"},     {"Radeon", "amd"},
        {"ATI ", "amd"},          {"Intel", "intel"},   {"Apple", "apple"},
    };
    for (size_t i = 0; i < COUNT_OF(FAMILIES); i++)
        if (strstr(caps->renderer, FAMILIES[i][0]) || strstr(caps->vendor, FAMILIES[i][0]))
            return FAMILIES[i][1];
    return "other";
}
