// How much direct light reaches a point: soft shadows, the colour of glass and water, and light through leaves.
#if !defined LIB_SHADOWS
#define LIB_SHADOWS
#include "/lib/frame.glsl"
#include "/lib/shadow_space.glsl"
#include "/lib/water.glsl"

uniform mat4 shadowModelView, shadowProjection;
uniform sampler2D shadowtex0;       // the depth of everything
uniform sampler2DShadow shadowtex1; // the depth of what is opaque
uniform sampler2D shadowcolor0;     // what a translucent block lets through; alpha is 0 for water

vec3 shadowClip(vec3 position) {
    return (shadowProjection * (shadowModelView * vec4(position, 1.0))).xyz;
}

vec3 shadowCoord(vec3 clip) {
    return distortShadow(clip) * 0.5 + 0.5;
}

// How many blocks before `coord` the light first meets something.
float blockerDistance(vec3 coord) {
    float blocksDeep = -2.0 / (shadowProjection[2].z * SHADOW_DEPTH_SCALE);
    return max(coord.z - textureLod(shadowtex0, coord.xy, 0.0).r, 0.0) * blocksDeep;
}

// 1 inside the map, falling to 0 at its edge.
float shadowCoverage(vec3 position) {
    return 1.0 - smoothstep(0.88, 0.98, length(position) / shadowDistance);
}

// One comparison, for points in the air.
float hardShadow(vec3 position) {
    return mix(1.0, textureLod(shadowtex1, shadowCoord(shadowClip(position)), 0.0), shadowCoverage(position));
}

vec3 shadowTint(vec3 position, vec3 coord) {
#ifdef COLORED_SHADOWS
    coord.xy = (floor(coord.xy * float(shadowMapResolution)) + 0.5) / float(shadowMapResolution);
    float depth = blockerDistance(coord);
    bool isTranslucent = depth > 0.0 && textureLod(shadowtex1, coord, 0.0) > 0.5;
    vec4 medium = textureLod(shadowcolor0, coord.xy, 0.0);
    vec3 underWater = waterTransmittance(0.45 * depth) * caustics(position + lightDirection * depth, depth);
    return isTranslucent ? mix(underWater, medium.rgb, medium.a) : vec3(1.0);
#else
    return vec3(1.0);
#endif
}

// A shadow blurs with the distance from what casts it, so this finds that distance first and then filters to match.
vec3 softShadow(vec3 position, vec3 faceNormal, float subsurface, vec2 jitter) {
    const float BLUR_PER_BLOCK = 0.009 * SHADOW_SOFTNESS, WIDEST_BLUR = 0.2 * SHADOW_SOFTNESS;
    float shrink = shadowShrink(shadowClip(position).xy);
    float texel = 2.0 * shadowDistance / float(shadowMapResolution) * shrink * (0.6 + 2.5 * shrink);

    // Samples lie in the face's own plane, a little above it, so that it cannot shadow itself.
    // Light that passes through a leaf is looked up on the leaf's sunny side.
    bool isBacklit = subsurface > 0.0 && dot(faceNormal, lightDirection) < 0.0;
    vec3 side = isBacklit ? -faceNormal : faceNormal;
    vec3 center = shadowClip(position + side * (0.01 + 1.1 * texel));
    mat3 plane = mat3(shadowProjection) * mat3(shadowModelView) * basisAround(side);

    vec2 blockers = vec2(0.0, 1e-4);
    for (int i = 0; i < 3; i++) {
        float blocks = blockerDistance(shadowCoord(center + plane * vec3(onDisc(i, 3, jitter) * WIDEST_BLUR, 0.0)));
        blockers += vec2(blocks, saturate(blocks * 20.0));
    }
    float gap = blockers.x / blockers.y;
    float radius = max(min(gap * BLUR_PER_BLOCK, WIDEST_BLUR), 0.5 * texel);

    // The colour is read where the light is least blocked, as an opaque block leaves none in the map.
    float lit = 0.0;
    vec4 clearest = vec4(0.0);
    for (int i = 0; i < SHADOW_SAMPLES; i++) {
        vec3 coord = shadowCoord(center + plane * vec3(onDisc(i, SHADOW_SAMPLES, jitter) * radius, 0.0));
        float open = textureLod(shadowtex1, coord, 0.0);
        lit += open / float(SHADOW_SAMPLES);
        clearest = open >= clearest.w ? vec4(coord, open) : clearest;
    }
    // Some light works its way through a block or two of leaves.
    lit = max(lit, isBacklit ? 0.6 * subsurface * exp(-0.7 * gap) : 0.0);
    return mix(vec3(1.0), lit * shadowTint(position, clearest.xyz), shadowCoverage(position));
}
#endif
