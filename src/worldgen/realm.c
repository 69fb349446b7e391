// What the dimensions have in common.
#include "worldgen/realm.h"

#include "worldgen/noise.h"

#include <math.h>

enum { HOME_RADIUS = 105, WILD_RADIUS = 190 };

float plot_slope(const Plot *plot, int x, int z) {
    float height = plot_ground(plot, x, z)->survey.height, slope = 0;
#pragma GCC unroll 4
    for (Face face = FACE_NORTH; face < FACE_COUNT; face++) {
        Cell next = cell_step((Cell){x, 0, z}, face);
        float step = fabsf(plot_ground(plot, next.x, next.z)->survey.height - height);
        slope = step > slope ? step : slope;
    }
    return slope;
}

uint64_t plot_seed(const Plot *plot, int x, int z) {
    return seed_at(plot->seed, plot->canvas.west + x, plot->canvas.north + z);
}

float home_share(int x, int z) {
    return ease(WILD_RADIUS, HOME_RADIUS, sqrtf((float)x * (float)x + (float)z * (float)z));
}
