#version 120
// Adds the two narrowest scales of bloom, at a quarter of the screen's size. The mipmaps are still those of composite1.
#include "/lib/bloom.glsl"

uniform sampler2D colortex5;

/* DRAWBUFFERS:4 */
void main() {
    gl_FragData[0] = vec4(bloomScale(2.0) + bloomScale(3.0) + texture2D(colortex5, texcoord).rgb, 1.0);
}
