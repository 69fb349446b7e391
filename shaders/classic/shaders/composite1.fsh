#version 120
// The five widest scales of bloom, at a sixteenth of the screen's size.
#include "/lib/bloom.glsl"

const bool colortex1MipmapEnabled = true;

/* DRAWBUFFERS:5 */
void main() {
    gl_FragData[0] = vec4(bloomScale(4.0) + bloomScale(5.0) + bloomScale(6.0) + bloomScale(7.0) + bloomScale(8.0), 1.0);
}
