#version 330 compatibility
// Blurs the sky for each level of roughness.
#include "/lib/environment.glsl"

const bool colortex6MipmapEnabled = true;

/* RENDERTARGETS: 7 */
layout(location = 0) out vec4 blurred;

void main() {
    blurred = vec4(prefilterSky(gl_FragCoord.xy), 1.0);
}
