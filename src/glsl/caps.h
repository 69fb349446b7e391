// What a driver can do, as plain data: read from a context, or made up for a --target or a test.
#pragma once

#include <stdbool.h>

typedef struct {
    int gl_version, glsl_version;  // 330 style
    const char *os;                // "LINUX", "MAC" or "WINDOWS"
    const char *vendor, *renderer; // the GL strings
    const char *version;
    const char *const *extensions; // "GL_ARB_..."
    int extension_count;
    int max_samplers; // in one stage
    int max_texture_size, max_shared_memory;
} Caps;

bool caps_has_extension(const Caps *caps, const char *name);
