#version 120
// Lays the shadows over the picture, and picks what blooms.
#include "/lib/pixel.glsl"
#include "/lib/common.glsl"
#include "/lib/distort.glsl"

uniform sampler2D colortex0, colortex2, colortex3, depthtex0;
uniform sampler2DShadow shadowtex0;

varying float glowBloom;
varying vec2 depthTerms;
varying vec3 viewRay, shadowRay, shadowEye;

// The mean of 3x3 filtered comparisons. They cover 4x4 texels, which four well-placed taps read exactly.
float litShare(vec3 coord) {
    vec2 texel = coord.xy * float(shadowMapResolution) - 0.5;
    vec2 corner = floor(texel), within = texel - corner;
    vec2 lowWeight = 2.0 - within, highWeight = 1.0 + within;
    vec2 low = (corner - 0.5 + 1.0 / lowWeight) / float(shadowMapResolution);
    vec2 high = (corner + 1.5 + within / highWeight) / float(shadowMapResolution);
    return (lowWeight.x * lowWeight.y * shadow2D(shadowtex0, vec3(low, coord.z)).x +
            highWeight.x * lowWeight.y * shadow2D(shadowtex0, vec3(high.x, low.y, coord.z)).x +
            lowWeight.x * highWeight.y * shadow2D(shadowtex0, vec3(low.x, high.y, coord.z)).x +
            highWeight.x * highWeight.y * shadow2D(shadowtex0, vec3(high, coord.z)).x) / 9.0;
}

float shadowFactor() {
    float ahead = 1.0 / (depthTerms.x * here(depthtex0).x + depthTerms.y);
    float distance = length(viewRay) * ahead;
    if (distance >= 0.99)
        return 1.0;

    vec3 clip = shadowEye + shadowRay * ahead;
    vec3 coord = vec3(distortShadow(clip.xy), clip.z) * 0.5 + 0.5;
    float night = here(colortex3).x;
    float strength = SHADOW_STRENGTH * (1.0 - distance) * (1.0 - SHADOW_NIGHT_FADE * night);
    return 1.0 - strength * (1.0 - litShare(coord - vec3(0.0, 0.0, SHADOW_BIAS)));
}

vec3 bloomSource(vec3 color, float blockId) {
    float brightness = luma(color);
    if (blockId == GLOWING_BLOCK)
        return color * glowBloom * vec3(2.0, 1.0, 1.0);
    if (blockId == TORCH)
        return brightness < 0.5 ? vec3(0.0) : color * TORCH_BLOOM * brightness * brightness;
    return pow(color * brightness, vec3(1.0 / 2.2));
}

/* DRAWBUFFERS:01 */
void main() {
    vec3 color = here(colortex0).rgb;
    float blockId = here(colortex2).x;
#ifdef SHADOWS
    if (!isLightSource(blockId))
        color *= shadowFactor();
#endif
    gl_FragData[0] = vec4(color, 1.0);
    gl_FragData[1] = vec4(bloomSource(color, blockId), 1.0);
}
