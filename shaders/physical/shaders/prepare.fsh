#version 330 compatibility
// Draws the tile of noise.
#include "/lib/noise.glsl"

/* RENDERTARGETS: 4 */
layout(location = 0) out vec4 noise;

void main() {
    noise = drawNoise(gl_FragCoord.xy);
}
