#version 330 compatibility
// Finds how much direct light (rgb) and how much ambient light (alpha) reaches each opaque surface.
#include "/lib/gbuffer.glsl"
#include "/lib/occlusion.glsl"
#include "/lib/shadows.glsl"

in vec2 screen;

/* RENDERTARGETS: 3 */
layout(location = 0) out vec4 visibility;

void main() {
    float depth = texelFetch(depthtex1, ivec2(gl_FragCoord.xy), 0).r;
    visibility = vec4(1.0);
    if (depth == 1.0)
        return;

    Surface surface = surfaceAt(ivec2(gl_FragCoord.xy));
    vec3 view = screenToView(vec3(screen, depth)), viewNormal = mat3(gbufferModelView) * surface.faceNormal;
    vec2 jitter = dither(gl_FragCoord.xy);
    float subsurface = subsurfaceOf(surface);
    visibility.rgb = softShadow(viewToScene(view), surface.faceNormal, subsurface, jitter) / BRIGHTEST_SHADOW;
    if (isHand(depth))
        return;
    visibility.rgb *= max(contactShadow(view, viewNormal, jitter.x), subsurface);
    visibility.a = mix(ambientOcclusion(screen, view, viewNormal, jitter), 1.0, 0.6 * subsurface);
}
