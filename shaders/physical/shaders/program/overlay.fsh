// What needs no lighting: outlines, cracks, glowing eyes, glints and beams. It gathers in colortex0, and the deferred
// passes lay it over the lit scene. The including file defines:
//   GLOW   the radiance of white
//   COVER  how much it hides what lies behind; 0 only adds light
#include "/lib/math.glsl"

uniform sampler2D gtexture;

in vec2 coord;
in vec4 tint;

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 overlay;

void main() {
#ifdef UNTEXTURED
    vec4 color = tint;
#else
    vec4 color = texture(gtexture, coord) * tint;
#endif
    if (color.a < 0.01)
        discard;
    overlay = vec4(toLinear(color.rgb) * GLOW, COVER) * color.a;
}
