#version 330 compatibility
// Lights the opaque surfaces, draws the sky behind them, and lays what glows over both.
#include "/lib/environment.glsl"
#include "/lib/gbuffer.glsl"
#include "/lib/haze.glsl"
#include "/lib/heavens.glsl"
#include "/lib/lighting.glsl"
#include "/lib/shadow_space.glsl"

in vec2 screen;
flat in vec3 skyHarmonics[9];

/* RENDERTARGETS: 0 */
layout(location = 0) out vec4 color;

vec3 skyAlong(vec3 ray) {
    vec4 clouds = textureLod(colortex13, screen, 0.0);
    // Even the thin edge of a cloud hides a star.
    return (airAt(ray) * clouds.a + heavensAlong(ray) * pow5(clouds.a) + clouds.rgb) * horizonLight(ray);
}

vec3 surfaceLight(ivec2 pixel, vec3 position) {
    Surface surface = surfaceAt(pixel);
    vec4 visibility = texelFetch(colortex3, pixel, 0);
    surface.occlusion *= visibility.a;
    vec3 ambient = ambientLight(surface, position, skyDiffuse(skyHarmonics, surface.normal));
    return shade(surface, reflectanceOf(surface), position, visibility.rgb * BRIGHTEST_SHADOW, ambient);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depthtex1, pixel, 0).r;
#if DEBUG_VIEW != 0
    color = vec4(depth < 1.0 ? surfaceAt(pixel).albedo : vec3(0.0), 1.0);
#else
    vec3 position = screenToScene(vec3(screen, depth));
    vec3 light = depth < 1.0 ? surfaceLight(pixel, position) : skyAlong(normalize(position));
    vec4 overlay = texelFetch(colortex0, pixel, 0);
    color = vec4(light * (1.0 - overlay.a) + overlay.rgb, 1.0 - overlay.a);
#endif
}
