// The sky as a source of light: spherical harmonics for diffuse light, and blurred copies for reflections.
#if !defined LIB_ENVIRONMENT
#define LIB_ENVIRONMENT
#include "/lib/sky_map.glsl"

// The blurred copies lie one above another, from a roughness of 1 / LEVELS up to 1. The sky map itself is level 0.
const float LEVELS = 5.0;
const vec2 LEVEL_SIZE = vec2(32.0, 24.0);

// The nine polynomials of the first three bands, without their constant factors.
float harmonic(int index, vec3 d) {
    float values[9] = float[](1.0, d.x, d.y, d.z, d.x * d.y, d.y * d.z, d.z * d.x, 3.0 * d.y * d.y - 1.0,
                              d.x * d.x - d.z * d.z);
    return values[index];
}

// Each factor squared and times 4 pi, times the share of its band that a matte surface keeps: 1, 2/3 and 1/4.
const float HARMONIC_WEIGHTS[9] = float[](1.0, 2.0, 2.0, 2.0, 3.75, 3.75, 3.75, 0.3125, 0.9375);

// One row's part in one coefficient. Every texel counts, since a few samples would flicker as clouds drift past them.
vec3 projectSkyRow(int index, int row) {
    vec2 spans = SKY_MAP_SIZE - 1.0;
    vec3 sum = vec3(0.0);
    for (int x = 0; x < int(spans.x); x++) {
        vec3 direction = mapToDirection(vec2(x, row), SKY_MAP_SIZE);
        sum += texelFetch(colortex6, ivec2(x, row), 0).rgb * harmonic(index, direction);
    }
    // The share of the sphere in one texel. The rows at the poles are half as high.
    float share = 2.0 * abs(2.0 * float(row) / spans.y - 1.0) / (spans.x * spans.y);
    return sum * share * (row % int(spans.y) == 0 ? 0.5 : 1.0) * HARMONIC_WEIGHTS[index];
}

vec3[9] readHarmonics() {
    vec3 harmonics[9];
    for (int i = 0; i < 9; i++)
        harmonics[i] = texelFetch(colortex8, ivec2(i, 0), 0).rgb;
    return harmonics;
}

// The radiance of a white matte surface under the open sky.
vec3 skyDiffuse(vec3 harmonics[9], vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9; i++)
        sum += harmonics[i] * harmonic(i, normal);
    return max(sum, 0.0);
}

// A microfacet's normal about +Z. Even points on the unit disc give normals that follow GGX.
vec3 facetNormal(vec2 onUnitDisc, float roughness) {
    return unit(vec3(onUnitDisc * square(roughness), sqrt(saturate(1.0 - dot(onUnitDisc, onUnitDisc)))));
}

// Averages the sky over the GGX lobe of this pixel's level, as seen head on. Mipmaps fill the gaps between samples.
vec3 prefilterSky(vec2 pixel) {
    const int SAMPLES = 64;
    float roughness = ceil(pixel.y / LEVEL_SIZE.y) / LEVELS;
    mat3 basis = basisAround(mapToDirection(mod(pixel, LEVEL_SIZE), LEVEL_SIZE));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        vec3 light = reflect(vec3(0.0, 0.0, -1.0), facetNormal(onDisc(i, SAMPLES, vec2(0.5)), roughness));
        sum += vec4(skyAt(basis * light, 1.5 + 2.0 * roughness), 1.0) * max(light.z, 0.0);
    }
    return sum.rgb / sum.a;
}

vec3 skySpecular(vec3 direction, float roughness) {
    float level = roughness * LEVELS, lower = min(floor(level), LEVELS - 1.0);
    vec2 place = directionToMap(direction, LEVEL_SIZE) / LEVEL_SIZE;
    vec3 sharper = lower < 1.0 ? skyAt(direction, 0.0)
                               : textureLod(colortex7, vec2(place.x, (place.y + lower - 1.0) / LEVELS), 0.0).rgb;
    return mix(sharper, textureLod(colortex7, vec2(place.x, (place.y + lower) / LEVELS), 0.0).rgb, level - lower);
}
#endif
