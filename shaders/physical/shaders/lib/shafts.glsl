// Light shafts: the parts of the air or the water on which no shadow falls.
#if !defined LIB_SHAFTS
#define LIB_SHAFTS
#include "/lib/shadows.glsl"

// Sunlight enters water in streaks, which lean with it. Their mean is near 1.
float waterStreaks(vec3 world) {
    vec2 entry = world.xz - lightDirection.xz * world.y / max(lightDirection.y, 0.2);
    return square(square(1.9 * noiseAt(entry / 70.0 + 0.003 * frameTimeCounter).y));
}

// The mean share of direct light between the eye and a position. `offset` staggers the steps.
float litShare(vec3 position, float offset) {
#if SHAFT_STEPS > 0
    vec3 path = unit(position) * min(length(position), isEyeInWater == IN_WATER ? 16.0 : 64.0);
    float sum = 0.0;
    for (int i = 0; i < SHAFT_STEPS; i++) {
        vec3 point = path * (float(i) + offset) / float(SHAFT_STEPS);
        sum += hardShadow(point) * (isEyeInWater == IN_WATER ? waterStreaks(point + cameraPosition) : 1.0);
    }
    return sum / float(SHAFT_STEPS);
#else
    return 0.5 * outdoors;
#endif
}
#endif
