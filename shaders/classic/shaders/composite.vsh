#version 120
// A pixel's place in the shadow map is linear in its distance along its view ray, so the matrices are applied here,
// to four corners rather than to every pixel.
#include "/lib/settings.glsl"
#include "/lib/dimension.glsl"

uniform mat4 gbufferProjectionInverse, gbufferModelViewInverse, shadowModelView, shadowProjection;
uniform float far;

varying vec3 viewRay;   // to the plane one block ahead, in units of `far`
varying vec3 shadowRay; // the same in the shadow map's clip space
varying vec3 shadowEye;
varying float glowBloom;
varying vec2 depthTerms; // 1 / distance ahead = x * depth + y

void main() {
    gl_Position = ftransform();
    // A sea of lava at full strength would white out the picture.
    glowBloom = GLOW_BLOOM * (hasSkylight ? 1.0 : SUNLESS_GLOW);

    vec3 ray = (gbufferProjectionInverse * vec4(gl_Position.xy, 0.0, 1.0)).xyz;
    mat4 viewToShadow = shadowProjection * shadowModelView * gbufferModelViewInverse;
    shadowRay = mat3(viewToShadow) * ray;
    shadowEye = viewToShadow[3].xyz;
    // With no sun, everything counts as too far away for shadows.
    viewRay = ray / (hasSkylight ? far : 1e-3);
    depthTerms = vec2(2.0 * gbufferProjectionInverse[2].w, gbufferProjectionInverse[3].w - gbufferProjectionInverse[2].w);
}
