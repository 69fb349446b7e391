#version 330 compatibility
// Adds the light shafts, and the view from inside water or lava.
#include "/lib/environment.glsl"
#include "/lib/medium.glsl"

in vec2 screen;
flat in vec3 skyHarmonics[9];

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    color = texelFetch(colortex0, pixel, 0);
#if DEBUG_VIEW == 0
    vec3 position = screenToScene(vec3(screen, texelFetch(depthtex0, pixel, 0).r));
    color.rgb = throughMedium(color.rgb, position, textureLod(colortex14, screen, 0.0).r, skyDiffuse(skyHarmonics, UP));
#endif
}
