// Java's generator, for the patterns that the game and Iris draw from it.
#pragma once

#include <stdint.h>

#define JAVA_RANDOM_MULTIPLIER UINT64_C(0x5DEECE66D)

typedef struct {
    uint64_t state; // its low 48 bits count
} JavaRandom;

static inline JavaRandom java_random(uint64_t seed) {
    return (JavaRandom){seed ^ JAVA_RANDOM_MULTIPLIER};
}

static inline uint32_t java_random_next(JavaRandom *random) {
    random->state = random->state * JAVA_RANDOM_MULTIPLIER + 11;
    return (uint32_t)(random->state >> 16);
}
