#version 330 compatibility
// Adds up those rows.
#include "/lib/sky_map.glsl"

/* RENDERTARGETS: 8 */
layout(location = 0) out vec4 coefficient;

void main() {
    coefficient = vec4(0.0, 0.0, 0.0, 1.0);
    for (int row = 0; row < int(SKY_MAP_SIZE.y); row++)
        coefficient.rgb += texelFetch(colortex8, ivec2(gl_FragCoord.x, row), 0).rgb;
}
