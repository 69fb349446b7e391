#version 330 compatibility
// Maps the sky without clouds.
#include "/lib/atmosphere.glsl"
#include "/lib/sky_map.glsl"

/* RENDERTARGETS: 5 */
layout(location = 0) out vec4 air;

void main() {
    air = vec4(airRadiance(mapToDirection(gl_FragCoord.xy, AIR_MAP_SIZE)), 1.0);
}
