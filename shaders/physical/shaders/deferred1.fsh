#version 330 compatibility
// Lights the opaque surfaces, draws the sky behind them, and lays what glows over both.
#include "/lib/clouds.glsl"
#include "/lib/gbuffer.glsl"
#include "/lib/heavens.glsl"
#include "/lib/lighting.glsl"
#include "/lib/shadow_space.glsl"

in vec2 screen;

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 color;

vec3 skyAlong(vec3 ray, int cloudSteps) {
    vec3 air = airAt(ray);
    vec4 clouds = cloudsAlong(ray, air, cloudSteps, dither(gl_FragCoord.xy).x);
    // Even the thin edge of a cloud hides a star.
    return air * clouds.a + heavensAlong(ray) * pow5(clouds.a) + clouds.rgb;
}

vec3 surfaceLight(ivec2 pixel, vec3 position) {
    Surface surface = surfaceAt(pixel);
    vec4 visibility = texelFetch(colortex3, pixel, 0);
    surface.occlusion *= visibility.a;
    return shade(surface, reflectanceOf(surface), position, visibility.rgb * BRIGHTEST_SHADOW);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depthtex1, pixel, 0).r;
#if DEBUG_VIEW != 0
    color = vec4(depth < 1.0 ? surfaceAt(pixel).albedo : vec3(0.0), 1.0);
#else
    vec3 position = screenToScene(vec3(screen, depth)), light;
    if (depth < 1.0)
        light = surfaceLight(pixel, position);
    else
        light = skyAlong(normalize(position), inNether || inEnd ? 0 : CLOUD_STEPS);
    vec4 overlay = texelFetch(colortex0, pixel, 0);
    color = vec4(light * (1.0 - overlay.a) + overlay.rgb, 1.0 - overlay.a);
#endif
}
