#version 330 compatibility
// Reduces the sky to nine spherical harmonics, one a pixel.
#include "/lib/environment.glsl"

/* RENDERTARGETS: 8 */
layout(location = 0) out vec4 coefficient;

void main() {
    coefficient = vec4(projectSky(int(gl_FragCoord.x)), 1.0);
}
