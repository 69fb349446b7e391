// Questions about what a driver can do.
#include "glsl/caps.h"

#include <string.h>

bool caps_has_extension(const Caps *caps, const char *name) {
    for (int i = 0; i < caps->extension_count; i++)
        if (strcmp(caps->extensions[i], name) == 0)
            return true;
    return false;
}
