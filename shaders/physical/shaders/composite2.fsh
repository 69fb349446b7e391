#version 330 compatibility
// Averages this frame with those before it.
#include "/lib/anti_aliasing.glsl"

/* RENDERTARGETS: 10 */
layout(location = 0) out vec4 average;

void main() {
#ifdef ANTI_ALIASING
    average = accumulate(ivec2(gl_FragCoord.xy));
#else
    average = texelFetch(colortex0, ivec2(gl_FragCoord.xy), 0);
#endif
}
