// What the eye is in, and the light that it scatters. `lit` is the share of the way that direct light reaches.
#if !defined LIB_MEDIUM
#define LIB_MEDIUM
#include "/lib/lighting.glsl"
#include "/lib/water.glsl"

vec3 throughAir(vec3 color, vec3 ray, float blocks, float lit) {
    // Mist gathers while the sun is low, and at night.
    float density = mix(0.0014, 0.0004, smoothstep(0.3, 0.8, sunDirection.y)) * HAZE;
    float spread = phase(dot(ray, lightDirection), 0.62);
    return color + directLight * sunShare(outdoors) * lit * spread * density * min(blocks, 64.0);
}

vec3 throughWater(vec3 color, vec3 ray, float blocks, float lit, vec3 sky) {
    vec3 direct = directLight * lit * (0.15 + 1.5 * phase(dot(ray, lightDirection), 0.5));
    vec3 glow = WATER_ALBEDO * ((2.0 * sky + direct) * (0.1 + outdoors) * exp2(1.2 * ray.y) + 0.03);
    // The eye gets used to the water, and sees further in it than into it.
    return mix(glow, color, waterTransmittance(0.36 * blocks));
}

vec3 throughMedium(vec3 color, vec3 position, float lit, vec3 sky) {
    vec3 ray = unit(position);
    float blocks = length(position);
    if (isEyeInWater == IN_AIR)
        return throughAir(color, ray, blocks, lit);
    if (isEyeInWater == IN_WATER)
        return throughWater(color, ray, blocks, lit, sky);
    // Lava, or powder snow.
    return mix(isEyeInWater == IN_LAVA ? vec3(1.2, 0.16, 0.01) : sky + 0.01, color, exp(-1.2 * blocks));
}
#endif
