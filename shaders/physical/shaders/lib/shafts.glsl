// Light that the air or the water scatters towards the eye, where no shadow falls.
#if !defined LIB_SHAFTS
#define LIB_SHAFTS
#include "/lib/lighting.glsl"
#include "/lib/shadows.glsl"

// The mean share of direct light along a ray from the eye.
vec3 litAlong(vec3 path, float offset) {
#if SHAFT_STEPS > 0
    vec3 sum = vec3(0.0);
    for (int i = 0; i < SHAFT_STEPS; i++)
        sum += hardShadow(path * (float(i) + offset) / float(SHAFT_STEPS));
    return sum / float(SHAFT_STEPS);
#else
    return vec3(0.5 * outdoors);
#endif
}

vec3 throughAir(vec3 color, vec3 ray, float blocks, float offset) {
    blocks = min(blocks, 64.0);
    // Mist gathers while the sun is low, and at night.
    float density = mix(0.0022, 0.0007, smoothstep(0.1, 0.6, sunDirection().y)) * HAZE;
    float spread = phase(dot(ray, lightDirection()), 0.62);
    return color + directLight() * litAlong(ray * blocks, offset) * spread * density * blocks * sunShare(outdoors);
}

vec3 throughWater(vec3 color, vec3 ray, float blocks, float offset) {
    // Sunlight enters in streaks, which lean with it.
    vec3 light = lightDirection(), path = ray * min(blocks, 20.0);
    float streaks = 0.0;
    for (int i = 0; i < 4; i++) {
        vec3 point = cameraPosition + path * (float(i) + offset) / 4.0;
        vec2 entry = point.xz - light.xz * point.y / max(light.y, 0.2);
        streaks += square(square(1.6 * noiseAt(entry / 70.0 + 0.003 * frameTimeCounter).y)) / 4.0;
    }
    vec3 direct = directLight() * litAlong(path, offset) * streaks * (0.2 + 2.0 * phase(dot(ray, light), 0.5));
    vec3 glow = WATER_ALBEDO * ((skyDiffuse(UP) * 2.0 + direct) * (0.1 + outdoors) * exp2(1.2 * ray.y) + 0.03);
    // The eye gets used to the water, and sees further in it than into it.
    return mix(glow, color, waterTransmittance(0.42 * blocks));
}

vec3 throughMedium(vec3 color, vec3 position, float offset) {
    vec3 ray = unit(position);
    float blocks = length(position);
    if (isEyeInWater == IN_AIR)
        return throughAir(color, ray, blocks, offset);
    if (isEyeInWater == IN_WATER)
        return throughWater(color, ray, blocks, offset);
    vec3 murk = isEyeInWater == IN_LAVA ? vec3(1.2, 0.16, 0.01) : skyDiffuse(UP) + 0.01;
    return mix(murk, color, exp(-1.2 * blocks));
}
#endif
