// The light that leaves a surface, but for its reflections.
#if !defined LIB_LIGHTING
#define LIB_LIGHTING
#include "/lib/frame.glsl"
#include "/lib/material.glsl"

uniform int heldBlockLightValue, heldBlockLightValue2;
uniform float nightVision;

flat in vec3 directLight;

// The brightest highlight. Half floats end at 65504, and bloom would turn anything near that into a blot.
const float MAX_RADIANCE = 80.0;

// The game's light falls by one level a block. This bends it towards the inverse square of the distance.
vec3 blockLight(float level, vec3 position) {
#ifdef HAND_LIGHT
    level = max(level, (float(max(heldBlockLightValue, heldBlockLightValue2)) - 1.5 - length(position)) / 15.0);
#endif
    float strength = level * level / (1.0 + 13.0 * square(1.0 - level));
    vec3 color = mix(vec3(1.0, 0.45, 0.16), vec3(1.0, 0.62, 0.32), level);
    return color * strength * 0.9 * BLOCK_LIGHT_STRENGTH;
}

// How much of the sky a surface sees. The Nether and the End have no sky light, so there it is all of it.
float skyShare(float level) {
    return inNether || inEnd ? 1.0 : level * level * (0.4 + 0.6 * level);
}

// The shadow map cannot be trusted with what is buried deeper than it reaches.
float sunShare(float skyLevel) {
    return inEnd ? 1.0 : smoothstep(0.0, 0.15, skyLevel);
}

// Light that comes evenly from all round.
vec3 localLight(Surface surface, vec3 position) {
    vec3 least = inNether ? vec3(0.13, 0.1, 0.09) : inEnd ? vec3(0.03, 0.027, 0.05) : vec3(0.009, 0.011, 0.016);
    float faceShade = 0.85 + 0.15 * surface.normal.y + 0.1 * abs(surface.normal.z);
    // Walls keep lamplight in, so from outside a lit room is brighter than a lit street, and its windows glow.
    float open = smoothstep(0.72, 0.9, surface.light.y);
    vec3 kept = mix(vec3(1.0), mix(vec3(4.0, 2.8, 1.3), vec3(0.8), open), square(outdoors));
    return (kept * blockLight(surface.light.x, position) + least * MINIMUM_LIGHT + 0.2 * nightVision) * faceShade;
}

// `sky` is what the open sky would give this surface.
vec3 ambientLight(Surface surface, vec3 position, vec3 sky) {
    // This stands in for light that has bounced about, which is less blue than the sky's own.
    sky += 0.25 * luminance(sky);
    return (sky * skyShare(surface.light.y) + localLight(surface, position)) * surface.occlusion;
}

// `shadow` is the share of the direct light that arrives.
vec3 shade(Surface surface, Reflectance reflectance, vec3 position, vec3 shadow, vec3 ambient) {
    vec3 N = surface.normal, L = lightDirection, V = -unit(position);
    float facing = dot(surface.faceNormal, L);
    vec3 reflected = brdf(reflectance, N, L, V) * saturate(dot(N, L)) * saturate(16.0 * facing);

    // Thin things pass light on, most of all straight ahead.
    float passed = square(subsurfaceOf(surface)) * (1.0 - saturate(facing)) * (0.1 + 1.3 * phase(-dot(L, V), 0.5));
    vec3 direct = (reflected + reflectance.diffuse * passed) * directLight * shadow * sunShare(surface.light.y);
    // Hollows too small for the shadow map shade themselves.
    direct *= 0.55 + 0.45 * surface.occlusion;

    vec3 emitted = toLinear(surface.albedo) * square(emissionOf(surface)) * 3.0 * EMISSION_STRENGTH;
    return min(direct, MAX_RADIANCE) + diffuseAlbedo(reflectance, saturate(dot(N, V))) * ambient + emitted;
}
#endif
