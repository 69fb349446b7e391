// Colours as the game writes them.
#pragma once

#include <cglm/struct.h>
#include <stdint.h>

// From 0xRRGGBB; opaque.
static inline vec4s color_from_rgb(uint32_t rgb) {
    return glms_vec4_divs((vec4s){{(float)(rgb >> 16 & 255), (float)(rgb >> 8 & 255), (float)(rgb & 255), 255}}, 255);
}
