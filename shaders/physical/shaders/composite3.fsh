#version 330 compatibility
// Bloom, at a quarter of the screen's size.
#include "/lib/camera.glsl"

const bool colortex10MipmapEnabled = true;

in vec2 screen;

/* RENDERTARGETS: 11 */
layout(location = 0) out vec4 bloom;

void main() {
    bloom = vec4(gatherBloom(screen), 1.0);
}
