// Noise is costly to work out and cheap to look up, so each frame begins by drawing a tile of it.
#if !defined LIB_NOISE
#define LIB_NOISE
#include "/lib/buffers.glsl"
#include "/lib/math.glsl"

// The buffer cannot wrap, so it has one more row and column, which repeat the first.
const float NOISE_TEXELS = 255.0;

// How far the pattern moves from one slice of solid noise to the next.
const vec2 SLICE_SHIFT = vec2(97.0, 59.0) / NOISE_TEXELS;

// The distance to the nearest of some scattered points, which repeat after `cells` (a power of two).
float cellNoise(vec2 point, int cells) {
    point *= float(cells);
    ivec2 home = ivec2(floor(point - 0.5));
    float nearest = 1.0;
    for (int i = 0; i < 4; i++) {
        ivec2 cell = home + ivec2(i & 1, i >> 1);
        vec2 offset = vec2(cell) + 0.15 + 0.7 * hash(ivec3(cell & (cells - 1), cells)).xy - point;
        nearest = min(nearest, dot(offset, offset));
    }
    return min(sqrt(nearest), 0.7) / 0.7;
}

float valueNoise(vec2 point, int cells) {
    point *= float(cells);
    ivec2 low = ivec2(floor(point)) & (cells - 1), high = (low + 1) & (cells - 1);
    vec2 blend = smoothstep(0.0, 1.0, fract(point));
    return mix(mix(hash(ivec3(low, -cells)).x, hash(ivec3(high.x, low.y, -cells)).x, blend.x),
               mix(hash(ivec3(low.x, high.y, -cells)).x, hash(ivec3(high, -cells)).x, blend.x), blend.y);
}

float billows(vec2 point) {
    return 1.0 - 0.62 * cellNoise(point, 16) - 0.38 * cellNoise(point, 32);
}

// x: heaps of many sizes. y and z: two slices of billows. w: smooth patches.
vec4 drawNoise(vec2 pixel) {
    vec2 point = floor(pixel) / NOISE_TEXELS;
    float heaps = 0.22 * valueNoise(point, 4) + 0.36 * (1.0 - cellNoise(point, 8)) + 0.24 * valueNoise(point, 16) +
                  0.18 * (1.0 - cellNoise(point, 32));
    float patches = 0.55 * valueNoise(point, 8) + 0.3 * valueNoise(point, 32) + 0.15 * valueNoise(point, 64);
    return vec4(heaps, billows(point), billows(point + SLICE_SHIFT), patches);
}

vec4 noiseAt(vec2 point) {
    return textureLod(colortex4, (fract(point) * NOISE_TEXELS + 0.5) / (NOISE_TEXELS + 1.0), 0.0);
}

// Billows in three dimensions, from one look-up.
float solidNoise(vec3 point) {
    float slice = point.y * 40.0;
    vec2 pair = noiseAt(point.xz + floor(slice) * SLICE_SHIFT).yz;
    return mix(pair.x, pair.y, fract(slice));
}
#endif
