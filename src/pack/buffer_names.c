// The names by which a pack speaks of its colour buffers.
#include "pack/planner.h"
#include "pack/scan.h"

int buffer_numbered(Str name, const char *color_prefix, const char *shadow_prefix) {
    int color = take_numbered(&name, color_prefix, COLOR_BUFFERS);
    int shadow = color < 0 ? take_numbered(&name, shadow_prefix, SHADOW_COLOR_BUFFERS) : -1;
    return name.len > 0 ? -1 : shadow >= 0 ? FIRST_SHADOW_COLOR + shadow : color;
}

int buffer_from_name(Str name) {
    static const char *const OLD_NAMES[] = {"gcolor", "gdepth", "gnormal", "composite",
                                            "gaux1",  "gaux2",  "gaux3",   "gaux4"};
    for (int i = 0; i < (int)COUNT_OF(OLD_NAMES); i++)
        if (str_is(name, OLD_NAMES[i]))
            return i;
    return str_is(name, "shadowcolor") ? FIRST_SHADOW_COLOR : buffer_numbered(name, "colortex", "shadowcolor");
}
