#version 330 compatibility
// Light shafts, and the view from inside water or lava.
#include "/lib/shafts.glsl"

in vec2 screen;

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    color = texelFetch(colortex0, pixel, 0);
#if DEBUG_VIEW == 0
    vec3 position = screenToScene(vec3(screen, texelFetch(depthtex0, pixel, 0).r));
    color.rgb = throughMedium(color.rgb, position, dither(gl_FragCoord.xy).x);
#endif
}
