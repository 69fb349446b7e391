// Seeded randomness that depends on place alone.
#pragma once

#include <stdint.h>

// Another seed, unrelated to this one and to those with other numbers.
static inline uint64_t seed_branch(uint64_t seed, int64_t number) {
    uint64_t bits = (seed + (uint64_t)number + 1) * UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 32) * UINT64_C(0xD6E8FEB86659FD93);
    return bits ^ bits >> 29;
}

static inline uint64_t seed_at(uint64_t seed, int x, int z) {
    return seed_branch(seed_branch(seed, x), z);
}

// From 0 up to 1. Each roll moves the seed on.
static inline float roll(uint64_t *seed) {
    *seed = seed_branch(*seed, 0);
    return (float)(*seed >> 40) / (1 << 24);
}

// Both ends included.
static inline int roll_between(uint64_t *seed, int low, int high) {
    return low + (int)(roll(seed) * (float)(high - low + 1));
}

// Smooth noise, mostly within -0.5..0.5. The wavelength is in blocks.
float noise_solid(uint64_t seed, int x, int y, int z, int wavelength);
float noise_flat(uint64_t seed, int x, int z, int wavelength);
// With finer and fainter copies laid over it.
float noise_fractal(uint64_t seed, int x, int z, int wavelength, int octaves);
// Sharp crests near 1, with valleys near 0 between them.
float noise_ridged(uint64_t seed, int x, int z, int wavelength);

static inline float blend(float from, float to, float share) {
    return from + (to - from) * share;
}

// Eases from 0 at `start` to 1 at `end`, which may lie on either side of it.
static inline float ease(float start, float end, float value) {
    float share = (value - start) / (end - start);
    share = share < 0 ? 0 : share > 1 ? 1 : share;
    return share * share * (3 - 2 * share);
}
