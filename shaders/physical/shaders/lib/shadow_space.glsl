// Where a point lies in the shadow map.
#if !defined LIB_SHADOW_SPACE
#define LIB_SHADOW_SPACE
#include "/lib/settings.glsl"

const float shadowDistanceRenderMul = 1.0;
const bool shadowHardwareFiltering1 = true;
const bool shadowtex0Nearest = true;

// Caustics can be brighter than the open sun, so colortex3 keeps direct light as a share of this.
const float BRIGHTEST_SHADOW = 2.5;

// The map spends most of its texels near the player. This is by how much it shrinks what lies at a clip position.
float shadowShrink(vec2 clip) {
    return 0.12 + 0.88 * length(clip);
}

// Depth is squeezed too, so that hills far towards a low sun still cast shadows.
const float SHADOW_DEPTH_SCALE = 0.4;

vec3 distortShadow(vec3 clip) {
    return vec3(clip.xy / shadowShrink(clip.xy), clip.z * SHADOW_DEPTH_SCALE);
}
#endif
