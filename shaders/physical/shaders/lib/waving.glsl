// Plants in the wind.
#if !defined LIB_WAVING
#define LIB_WAVING
#include "/lib/blocks.glsl"
#include "/lib/frame.glsl"

// How far a vertex moves. `isTop` says that it lies at the top of its texture.
vec3 windOffset(vec3 position, int block, bool isTop) {
#ifdef WAVING_PLANTS
    float aboveRoot = float(isTop) + float(block == BLOCK_PLANT_TOP);
    float freedom = block == BLOCK_LEAVES ? 0.45 : isPlant(block) ? aboveRoot : 0.0;
    vec3 phases = (position + cameraPosition) * mat3(0.2, 0.0, 0.1, 0.9, 0.5, 0.4, 0.5, 0.7, 1.1);
    vec3 waves = sin(vec3(0.9, 1.9, 2.7) * frameTimeCounter + phases);
    float gust = (0.65 + 0.35 * waves.x) * (1.0 + rainStrength);
    return vec3(waves.y, 0.2 * waves.y * waves.z, 0.7 * waves.z) * 0.06 * gust * freedom;
#else
    return vec3(0.0);
#endif
}
#endif
