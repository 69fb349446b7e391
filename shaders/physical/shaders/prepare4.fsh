#version 330 compatibility
// Projects each row of the sky onto nine spherical harmonics, one a column.
#include "/lib/environment.glsl"

/* RENDERTARGETS: 8 */
layout(location = 0) out vec4 coefficient;

void main() {
    coefficient = vec4(projectSkyRow(int(gl_FragCoord.x), int(gl_FragCoord.y)), 1.0);
}
