// Particles, and with WEATHER defined, rain and snow. They have no real normal, so they take light from all round.
#include "/lib/lighting.glsl"
#include "/lib/shadows.glsl"

uniform sampler2D gtexture;

in vec4 coordAndLight, tint;
flat in vec3 skyLight;

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 color;

void main() {
    color = texture(gtexture, coordAndLight.xy) * tint;
    if (color.a < 0.1)
        discard;
#if DEBUG_VIEW == 0
    vec3 position = screenToScene(vec3(gl_FragCoord.xy / screenSize(), gl_FragCoord.z));
    vec3 light = ambientLight(Surface(color.rgb, vec4(0.0), UP, UP, coordAndLight.zw, 1.0), position, skyLight);
#ifdef WEATHER
    // The game's rain is blue. Real drops only pass on the light around them, while snow is white already.
    float whiteness = smoothstep(0.6, 0.9, color.r);
    color = vec4(light * 1.5, color.a * mix(0.3, 1.0, whiteness));
#else
    light += directLight * hardShadow(position) * sunShare(coordAndLight.w) * 0.2;
    // The game marks a particle that glows with the highest block light.
    color.rgb = toLinear(color.rgb) * (light + 2.0 * EMISSION_STRENGTH * step(0.99, coordAndLight.z));
#endif
#endif
}
