// Temporal anti-aliasing: each frame samples another point of each pixel, and is averaged with those before it.
// That also smooths the noise of shadows, clouds and reflections.
#if !defined LIB_ANTI_ALIASING
#define LIB_ANTI_ALIASING
#include "/lib/buffers.glsl"
#include "/lib/frame.glsl"

uniform mat4 gbufferPreviousModelView, gbufferPreviousProjection;
uniform vec3 previousCameraPosition;

// Averaging is done on a curve, or one bright sample would outweigh all the others.
vec3 compress(vec3 color) {
    return color / (1.0 + luminance(color));
}

vec3 expand(vec3 color) {
    return color / max(1.0 - luminance(color), 0.005);
}

// Where this pixel's surface was on the last frame's screen.
vec2 previousPlace(vec2 screen, float depth) {
    vec3 position = screenToScene(vec3(screen + screenJitter, depth)) + (cameraPosition - previousCameraPosition);
    vec4 clip = gbufferPreviousProjection * (gbufferPreviousModelView * vec4(position, 1.0));
    return isHand(depth) ? screen : clip.xy / max(clip.w, 1e-4) * 0.5 + 0.5;
}

// A Catmull-Rom filter from five look-ups. A bilinear one would blur a little more with every frame.
vec4 historyAt(vec2 screen) {
    vec2 center = floor(screen * screenSize() - 0.5) + 0.5, f = screen * screenSize() - center;
    vec2 low = -0.5 * f * (1.0 - f) * (1.0 - f), high = -0.5 * f * f * (1.0 - f), middle = 1.0 - low - high;
    vec2 inner = center + f * (0.5 + f * (2.0 - 1.5 * f)) / middle;
    vec3 taps[5] = vec3[](vec3(inner, middle.x * middle.y), vec3(center.x - 1.0, inner.y, low.x * middle.y),
                          vec3(center.x + 2.0, inner.y, high.x * middle.y),
                          vec3(inner.x, center.y - 1.0, middle.x * low.y),
                          vec3(inner.x, center.y + 2.0, middle.x * high.y));
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int i = 0; i < 5; i++) {
        sum += textureLod(colortex10, taps[i].xy / screenSize(), 0.0) * taps[i].z;
        total += taps[i].z;
    }
    return max(sum / total, 0.0);
}

// The new average, and in alpha the number of frames in it.
vec4 accumulate(ivec2 pixel) {
    vec3 current = compress(texelFetch(colortex0, pixel, 0).rgb), low = current, high = current;
    for (int i = 0; i < 9; i++) {
        ivec2 neighbor = clamp(pixel + ivec2(i % 3, i / 3) - 1, ivec2(0), ivec2(screenSize()) - 1);
        vec3 color = compress(texelFetch(colortex0, neighbor, 0).rgb);
        low = min(low, color);
        high = max(high, color);
    }

    vec2 screen = (vec2(pixel) + 0.5) / screenSize();
    vec2 before = previousPlace(screen, texelFetch(depthtex0, pixel, 0).r);
    float stillness = saturate(1.0 - 2.0 * length((screen - before) * screenSize()));
    vec4 history = historyAt(clamp(before, 0.0, 1.0));
    float frames = isOnScreen(before) ? min(history.a + 1.0, mix(6.0, 16.0, stillness)) : 1.0;

    // A colour unlike any nearby belongs to something that has moved away.
    vec3 slack = (high - low) * 0.4 * stillness;
    vec3 kept = clamp(compress(history.rgb), low - slack, high + slack);
    return vec4(expand(mix(kept, current, 1.0 / frames)), frames);
}
#endif
