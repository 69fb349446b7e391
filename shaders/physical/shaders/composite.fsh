#version 330 compatibility
// Finds the light shafts, at half the screen's size.
#include "/lib/shafts.glsl"

in vec2 screen;

/* RENDERTARGETS: 14 */
layout(location = 0) out vec4 shafts;

void main() {
    // A half-size pixel lies between four depths. Naming one leaves nothing to the driver's rounding.
    float depth = texelFetch(depthtex0, 2 * ivec2(gl_FragCoord.xy), 0).r;
    shafts = vec4(litShare(screenToScene(vec3(screen, depth)), dither(gl_FragCoord.xy).x));
}
