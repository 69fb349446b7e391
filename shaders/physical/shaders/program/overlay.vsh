#include "/lib/frame.glsl"

out vec2 coord;
out vec4 tint;

void main() {
    gl_Position = jittered(ftransform());
    coord = (gl_TextureMatrix[0] * gl_MultiTexCoord0).xy;
    tint = gl_Color;
}
