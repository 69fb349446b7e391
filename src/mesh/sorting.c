// A line of sight passes through cells in the order of their taxicab distance, so that distance sorts cells exactly.
// Quads of one cell go by the same measure of their centres.
#include "mesh/sorting.h"

#include <limits.h>
#include <stdlib.h>

enum { STEPS = 16, KEYS_PER_CELL = 3 * STEPS + 1, KEY_COUNT = (3 * 16 + 1) * KEYS_PER_CELL };

typedef struct SortedQuad {
    int8_t cell[3];
    int8_t centre[3]; // from the cell's, in STEPS a block
} SortedQuad;

static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

QuadSorter sorter_create(const PackedQuad *quads, uint32_t count) {
    QuadSorter sorter = {.quads = count ? MEM_ARRAY(SortedQuad, count) : NULL, .count = count};
    for (int axis = 0; axis < 3; axis++) {
        int low = 15, high = 0;
        for (uint32_t i = 0; i < count; i++) {
            const TerrainVertex *corners = quads[i].corners;
            int cell = corners->axes[axis].cell & 15;
            int centre = (corners[0].axes[axis].offset + corners[2].axes[axis].offset) * STEPS / (2 * OFFSET_UNITS);
            sorter.quads[i].cell[axis] = (int8_t)cell;
            sorter.quads[i].centre[axis] = (int8_t)clamp(centre, -STEPS / 2, STEPS / 2);
            low = cell < low ? cell : low;
            high = cell > high ? cell : high;
        }
        sorter.low[axis] = low - 1;
        sorter.high[axis] = high + 1;
        sorter.eye[axis] = INT_MIN;
    }
    return sorter;
}

void sorter_free(QuadSorter *sorter) {
    free(sorter->quads);
    *sorter = (QuadSorter){0};
}

bool sorter_move_eye(QuadSorter *sorter, Cell eye) {
    int within[3] = {eye.x, eye.y, eye.z};
    for (int axis = 0; axis < 3; axis++)
        within[axis] = clamp(within[axis], sorter->low[axis], sorter->high[axis]);
    bool moved = memcmp(within, sorter->eye, sizeof within) != 0;
    memcpy(sorter->eye, within, sizeof within);
    return moved;
}

// Small for far quads.
static int key_of(const QuadSorter *sorter, const SortedQuad *quad) {
    int cells = 0, steps = 0;
    for (int axis = 0; axis < 3; axis++) {
        int away = quad->cell[axis] - sorter->eye[axis];
        cells += abs(away);
        steps += abs(away * STEPS + quad->centre[axis]) - abs(away) * STEPS + STEPS / 2;
    }
    return KEY_COUNT - 1 - (cells * KEYS_PER_CELL + steps);
}

void sorter_order(const QuadSorter *sorter, uint32_t *order) {
    uint32_t next[KEY_COUNT + 1] = {0};
    for (uint32_t i = 0; i < sorter->count; i++)
        next[key_of(sorter, &sorter->quads[i]) + 1]++;
    for (int key = 0; key < KEY_COUNT; key++)
        next[key + 1] += next[key];
    for (uint32_t i = 0; i < sorter->count; i++)
        order[next[key_of(sorter, &sorter->quads[i])]++] = i;
}
