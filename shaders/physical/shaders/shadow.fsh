#version 330 compatibility
// Besides depth, keeps the colour that a translucent block gives to light. Alpha is 0 for water.

uniform sampler2D gtexture;

in vec3 coordAndWater;

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 passed;

void main() {
    vec4 color = textureLod(gtexture, coordAndWater.xy, 0.0);
    if (color.a < 0.1)
        discard;
    // The strongest channel passes as it is, and the others fade more.
    vec3 deepened = color.rgb * color.rgb / max(max(color.r, color.g), max(color.b, 0.01));
    vec3 tint = mix(vec3(1.0), deepened, min(3.0 * color.a, 1.0));
    passed = vec4(tint, 1.0 - coordAndWater.z);
}
