// Waves, and what water does to the light in it.
#if !defined LIB_WATER
#define LIB_WATER
#include "/lib/frame.glsl"
#include "/lib/noise.glsl"

const float WATER_F0 = 0.02, WATER_INDEX = 1.333;

// For each block travelled. Red goes first.
const vec3 WATER_EXTINCTION = vec3(0.34, 0.125, 0.08) / WATER_CLARITY;

// The share of the light above that deep water sends back.
const vec3 WATER_ALBEDO = vec3(0.004, 0.034, 0.075);

vec3 waterTransmittance(float blocks) {
    return exp(-WATER_EXTINCTION * blocks);
}

// A sum of ever shorter waves, each of which bends the next. Those shorter than `footprint` would only flicker.
vec2 waveSlope(vec2 point, float footprint) {
    const mat2 TURN = mat2(-0.737, 0.676, -0.676, -0.737);
    vec2 slope = vec2(0.0), heading = vec2(0.8, 0.6);
    float frequency = 1.2;
    for (int i = 0; i < 8; i++) {
        // In deep water a wave's speed goes with the square root of its length.
        float swell = cos(dot(point, heading) * frequency + frameTimeCounter * 1.3 * sqrt(frequency));
        slope += heading * swell * saturate(1.5 - 0.25 * footprint * frequency);
        point += heading * swell * 0.55 / frequency;
        heading = TURN * heading;
        frequency *= 1.42;
    }
    return slope * 0.013 * WAVE_HEIGHT * (1.0 + rainStrength);
}

// Waves focus sunlight into a moving net, which takes some depth to form. The mean is near 1.
float caustics(vec3 entry, float depth) {
    vec2 point = (entry.xz + cameraPosition.xz) / 15.0, drift = vec2(0.008, 0.005) * frameTimeCounter;
    float net = saturate(1.0 - 4.5 * abs(noiseAt(point + drift).y - noiseAt(0.83 * point - drift).z));
    return mix(1.0, 0.7 + 1.5 * square(square(net)), saturate(0.6 * depth));
}
#endif
