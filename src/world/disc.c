#include "world/disc.h"

#include "base/array.h"

#include <stdlib.h>

bool disc_is_near(int dx, int dz, int radius, int margin) {
    return world_in_range(abs(dx) > margin ? abs(dx) - margin : 0, abs(dz) > margin ? abs(dz) - margin : 0, radius);
}

// A line of sight never turns back on either axis, so a column can only hide those further away.
static int compare_distances(const void *left, const void *right) {
    const ColumnOffset *a = left, *b = right;
    int nearer = (a->x * a->x + a->z * a->z) - (b->x * b->x + b->z * b->z);
    return nearer ? nearer : a->z != b->z ? a->z - b->z : a->x - b->x;
}

ColumnOffset *disc_by_distance(int radius, int margin) {
    ColumnOffset *offsets = NULL;
    arrput(offsets, ((ColumnOffset){0, 0}));
    for (int z = -radius - margin; z <= radius + margin; z++)
        for (int x = -radius - margin; x <= radius + margin; x++)
            if ((x || z) && disc_is_near(x, z, radius, margin))
                arrput(offsets, ((ColumnOffset){x, z}));
    qsort(offsets, arrlen(offsets), sizeof *offsets, compare_distances);
    return offsets;
}
