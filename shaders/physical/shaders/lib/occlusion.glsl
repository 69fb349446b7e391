// Shade that is too fine for the shadow map, found in the depth buffer. Positions here are in view space.
#if !defined LIB_OCCLUSION
#define LIB_OCCLUSION
#include "/lib/buffers.glsl"
#include "/lib/frame.glsl"

// The share of the surroundings that nearby surfaces leave open.
float ambientOcclusion(vec2 screen, vec3 view, vec3 normal, vec2 jitter) {
#if OCCLUSION_SAMPLES > 0
    const float RADIUS = 1.1;
    vec2 reach = vec2(gbufferProjection[0].x, gbufferProjection[1].y) * 0.5 * RADIUS / max(-view.z, 4.0);
    float hidden = 0.0;
    for (int i = 0; i < OCCLUSION_SAMPLES; i++) {
        vec2 offset = onDisc(i, OCCLUSION_SAMPLES, jitter);
        vec2 pixel = floor(clamp(screen + offset * length(offset) * reach, 0.0, 0.9999) * screenSize()) + 0.5;
        vec3 toward = screenToView(vec3(pixel / screenSize(), texelFetch(depthtex1, ivec2(pixel), 0).r)) - view;
        float gap = length(toward) + 0.01;
        hidden += saturate(dot(toward, normal) / gap - 0.1) * saturate(2.0 - gap / RADIUS);
    }
    return saturate(1.0 - 1.3 * hidden / float(OCCLUSION_SAMPLES));
#else
    return 1.0;
#endif
}

// Walks a short way towards the light, and gives 0 if something on the screen is in the way.
float contactShadow(vec3 view, vec3 normal, float offset) {
    float lit = 1.0;
#ifdef CONTACT_SHADOWS
    const int STEPS = 4;
    float reach = 0.1 - 0.018 * view.z;
    vec3 start = view - normal * view.z * 2.5 / (viewHeight * gbufferProjection[1].y);
    for (int i = 0; i < STEPS; i++) {
        vec3 point = start + normalize(shadowLightPosition) * reach * (float(i) + offset) / float(STEPS);
        vec2 screen = viewToScreen(vec3(point.xy, min(point.z, -0.05))).xy;
        float behind = -point.z - linearDepth(textureLod(depthtex1, screen, 0.0).r);
        lit *= behind > 0.0 && behind < 0.6 * reach && isOnScreen(screen) ? 0.0 : 1.0;
    }
#endif
    return lit;
}
#endif
