#include "worldgen/surveyor.h"

#include "base/mem.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

enum { KEPT_SIDE = 32 };

typedef struct {
    bool filled;
    int x, z;
    SurveyTile tile;
} Kept;

struct Surveyor {
    SurveyFn survey;
    uint64_t seed;
    pthread_mutex_t lock;
    Kept kept[KEPT_SIDE][KEPT_SIDE]; // wrapping around
};

Surveyor *surveyor_create(SurveyFn survey, uint64_t seed) {
    Surveyor *surveyor = MEM_NEW(Surveyor);
    surveyor->survey = survey;
    surveyor->seed = seed;
    pthread_mutex_init(&surveyor->lock, NULL);
    return surveyor;
}

void surveyor_destroy(Surveyor *surveyor) {
    pthread_mutex_destroy(&surveyor->lock);
    free(surveyor);
}

SurveyTile surveyor_tile(Surveyor *surveyor, int x, int z) {
    Kept *place = &surveyor->kept[z & (KEPT_SIDE - 1)][x & (KEPT_SIDE - 1)];
    pthread_mutex_lock(&surveyor->lock);
    Kept kept = *place;
    pthread_mutex_unlock(&surveyor->lock);
    if (kept.filled && kept.x == x && kept.z == z)
        return kept.tile;
    kept = (Kept){.filled = true, .x = x, .z = z};
    for (int row = 0; row < TILE_SIDE; row++)
        for (int column = 0; column < TILE_SIDE; column++)
            kept.tile.samples[row][column] =
                surveyor->survey(surveyor->seed, x * 16 + column * SURVEY_STEP, z * 16 + row * SURVEY_STEP);
    pthread_mutex_lock(&surveyor->lock);
    *place = kept;
    pthread_mutex_unlock(&surveyor->lock);
    return kept.tile;
}
