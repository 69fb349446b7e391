#version 120
#include "/lib/settings.glsl"
#include "/lib/distort.glsl"

varying vec2 texcoord;

void main() {
    gl_Position = ftransform();
    gl_Position.xy = distortShadow(gl_Position.xy);
    texcoord = gl_MultiTexCoord0.xy;
}
