// What rain does to a surface under the open sky.
#if !defined LIB_RAIN
#define LIB_RAIN
#include "/lib/frame.glsl"
#include "/lib/material.glsl"
#include "/lib/noise.glsl"

uniform float wetness;

// Each cell of a grid has one drop at a time, whose ring spreads and fades.
vec2 rippleSlope(vec2 point) {
    vec3 luck = hash(ivec3(floor(point * 2.0), 0));
    vec2 fromDrop = fract(point * 2.0) - 0.35 - 0.3 * luck.xy;
    float age = fract(1.4 * frameTimeCounter + luck.z), ring = (length(fromDrop) - 0.3 * age) * 16.0;
    return fromDrop / (length(fromDrop) + 0.01) * ring * exp(-ring * ring) * (1.0 - age) * 0.45 * rainStrength;
}

// Pores soak up water and darken, a film of it makes all smoother, and puddles fill level ground from the cracks up.
void makeWet(inout Surface surface, vec3 world, float height) {
#ifdef WET_SURFACES
    float wet = wetness * smoothstep(0.86, 0.96, surface.light.y) * saturate(0.6 + surface.faceNormal.y);
    float level = noiseAt(world.xz / 48.0).w + 0.6 * (1.0 - height);
    bool holdsWater = surface.faceNormal.y > 0.99 && subsurfaceOf(surface) == 0.0;
    float puddle = holdsWater ? smoothstep(0.5, 0.6, level * wet) : 0.0;

    surface.albedo *= 1.0 - wet * (0.08 + 0.16 * porosityOf(surface)) - 0.08 * puddle;
    surface.specular.r = max(surface.specular.r, mix(0.62 * wet, 0.96, puddle));
    surface.specular.g = max(surface.specular.g, 0.03 * wet);
    surface.normal = normalize(mix(surface.normal, vec3(rippleSlope(world.xz), 1.0).xzy, puddle));
#endif
}
#endif
