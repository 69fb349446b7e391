#version 330 compatibility
// The clouds in view.
#include "/lib/clouds.glsl"

in vec2 screen;

/* RENDERTARGETS: 13 */
layout(location = 0) out vec4 clouds;

void main() {
    vec3 ray = normalize(screenToScene(vec3(screen, 1.0)));
    clouds = cloudsAlong(ray, airAt(ray), dither(gl_FragCoord.xy).x);
}
