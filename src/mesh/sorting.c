// A line of sight passes through cells in the order of their taxicab distance, so that distance sorts cells exactly.
// Quads of one cell go by the same measure of their centres.
#include "mesh/sorting.h"

#include <math.h>
#include <stdlib.h>

enum { KEY_LIMIT = 3 * 16 };
_Static_assert(3 * SPOT_STEPS <= KEY_LIMIT, "both keys must fit");

static int level_with(int eye, float low, float high) {
    int below = (int)fmaxf(floorf(low), 0) - 1, above = (int)fminf(ceilf(high), 16);
    return eye < below ? below : eye > above ? above : eye;
}

Cell sorting_eye(const Box *bounds, Cell eye) {
    return (Cell){level_with(eye.x, bounds->min[0], bounds->max[0]), level_with(eye.y, bounds->min[1], bounds->max[1]),
                  level_with(eye.z, bounds->min[2], bounds->max[2])};
}

typedef struct {
    uint32_t number;
    uint8_t keys[2]; // within the cell, and of the cell
} Entry;

static Entry entry_of(const QuadSpot *spots, uint32_t number, const int eye[3]) {
    int cells = 0, steps = 0;
    for (int axis = 0; axis < 3; axis++) {
        int away = spots[number].cell[axis] - eye[axis];
        cells += abs(away);
        steps += abs(away * SPOT_STEPS + spots[number].centre[axis]) - abs(away) * SPOT_STEPS + SPOT_STEPS / 2;
    }
    return (Entry){number, {(uint8_t)(KEY_LIMIT - steps), (uint8_t)(KEY_LIMIT - cells)}};
}

static void sort_by(int key, const Entry *from, Entry *to, uint32_t count) {
    uint32_t next[KEY_LIMIT + 2] = {0};
    for (uint32_t i = 0; i < count; i++)
        next[from[i].keys[key] + 1]++;
    for (int value = 0; value < KEY_LIMIT; value++)
        next[value + 1] += next[value];
    for (uint32_t i = 0; i < count; i++)
        to[next[from[i].keys[key]]++] = from[i];
}

void sort_quads(const QuadSpot *spots, uint32_t *numbers, uint32_t count, Cell eye) {
    Entry *entries = MEM_ARRAY(Entry, 2 * count);
    for (uint32_t i = 0; i < count; i++)
        entries[i] = entry_of(spots, numbers[i], (int[3]){eye.x, eye.y, eye.z});
    sort_by(0, entries, entries + count, count);
    sort_by(1, entries + count, entries, count);
    for (uint32_t i = 0; i < count; i++)
        numbers[i] = entries[i].number;
    free(entries);
}
