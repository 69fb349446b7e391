// From linear light to the screen: bloom, exposure and tone mapping.
#if !defined LIB_CAMERA
#define LIB_CAMERA
#include "/lib/buffers.glsl"
#include "/lib/frame.glsl"

uniform float frameTime;

// The mean of the scene blurred at five scales, each twice the last. It needs the mipmaps of colortex10.
vec3 gatherBloom(vec2 screen) {
    const int SCALES = 5;
    float finest = max(floor(log2(viewHeight / 90.0)), 1.0);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9 * SCALES; i++) {
        float level = finest + float(i / 9);
        vec2 offset = vec2(i % 3, i / 3 % 3) - 1.0, tent = 0.5 - 0.25 * abs(offset);
        sum += textureLod(colortex10, screen + offset * exp2(level) / screenSize(), level).rgb * tent.x * tent.y;
    }
    return sum / float(SCALES);
}

// Moves the eye towards the scene's mean brightness. Taking roots keeps one lamp from darkening a whole room.
float adaptEye() {
    const int SAMPLES = 128;
    float sum = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        vec2 offset = onDisc(i, SAMPLES, vec2(0.5));
        sum += pow(luminance(textureLod(colortex11, 0.5 + 0.5 * offset, 0.0).rgb) + 0.001, 0.25);
    }
    float target = square(square(sum / float(SAMPLES))), before = texelFetch(colortex12, ivec2(0), 0).r;
    return before > 0.0 ? mix(target, before, exp(-2.0 * frameTime)) : target;
}

// The eye makes up for only part of the dark, so that night stays night.
float exposure() {
    float adapted = texelFetch(colortex12, ivec2(0), 0).r;
    return 0.74 * exp2(EXPOSURE - 0.3 * rainStrength * outdoors) * pow(adapted + 0.004, -0.52);
}

// Stephen Hill's fit of the ACES transforms, for linear sRGB in and out.
vec3 toneMapAces(vec3 color) {
    const mat3 TO_ACES = mat3(0.59719, 0.07600, 0.02840, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777);
    const mat3 FROM_ACES = mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602);
    vec3 c = TO_ACES * color;
    c = (c * (c + 0.0245786) - 0.000090537) / (c * (0.983729 * c + 0.432951) + 0.238081);
    // The curve only approaches white, so it is lifted to reach it.
    return clamp(FROM_ACES * c * 1.06, 0.0, 1.0);
}
#endif
