#include "worldgen/noise.h"

#include <math.h>
#include <stb_perlin.h>

// The library's noise repeats every 256 units. Wrapping in fixed point keeps it as smooth far away as at the origin.
static float noise_coordinate(int block, int wavelength, uint64_t offset) {
    uint64_t fixed = (uint64_t)((int64_t)block * (65536 / wavelength)) + offset;
    return (float)(int)(fixed & 0xFFFFFF) / 65536;
}

float noise_solid(uint64_t seed, int x, int y, int z, int wavelength) {
    return stb_perlin_noise3(noise_coordinate(x, wavelength, seed), noise_coordinate(y, wavelength, seed >> 20),
                             noise_coordinate(z, wavelength, seed >> 40), 0, 0, 0);
}

float noise_flat(uint64_t seed, int x, int z, int wavelength) {
    return noise_solid(seed, x, 0, z, wavelength);
}

float noise_fractal(uint64_t seed, int x, int z, int wavelength, int octaves) {
    float sum = 0, strength = 1;
    for (int octave = 0; octave < octaves; octave++) {
        sum += strength * noise_flat(seed_branch(seed, octave), x, z, wavelength);
        strength *= 0.42F;
        wavelength = wavelength * 3 / 7;
    }
    return sum;
}

float noise_ridged(uint64_t seed, int x, int z, int wavelength) {
    float crest = 1 - 1.6F * fabsf(noise_flat(seed, x, z, wavelength));
    float spurs = 1 - 1.6F * fabsf(noise_flat(seed_branch(seed, 1), x, z, wavelength * 2 / 5));
    return crest * crest * (0.72F + 0.28F * spurs);
}
