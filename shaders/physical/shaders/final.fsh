#version 330 compatibility
// Develops the picture.
#include "/lib/camera.glsl"

in vec2 screen;

layout(location = 0) out vec4 picture;

vec3 sceneAt(ivec2 offset) {
    return texelFetch(colortex10, clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), ivec2(screenSize()) - 1), 0).rgb;
}

// Gives back the crispness that anti-aliasing takes. The limit keeps halos from forming.
vec3 sharpened(vec3 center) {
    vec3 around = sceneAt(ivec2(1, 0)) + sceneAt(ivec2(-1, 0)) + sceneAt(ivec2(0, 1)) + sceneAt(ivec2(0, -1));
    return center * (1.0 + 0.4 * clamp(1.0 - luminance(around) / (4.0 * luminance(center) + 1e-6), -0.4, 0.4));
}

void main() {
    vec3 color = sceneAt(ivec2(0));
#if DEBUG_VIEW == 0
#ifdef ANTI_ALIASING
    color = sharpened(color);
#endif
    // Lights glare more when the pupil is wide.
    float glare = clamp(0.045 * exposure() - 0.03, 0.04, 0.2) * BLOOM_STRENGTH;
    color = mix(color, textureLod(colortex11, screen, 0.0).rgb, glare);
    color = toDisplay(toneMapAces(color * exposure()));
    color = mix(vec3(luminance(color)), color, 1.08 * SATURATION);
#endif
    picture = vec4(color, 1.0);
}
