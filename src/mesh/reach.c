// A straight line never turns back on any axis. So one sweep outwards from its source, which notes the sides that each
// section is entered by, finds every section that it could get to.
#include "mesh/reach.h"

#include <math.h>
#include <stdlib.h>

// The grid's square, with a layer of air above and below.
typedef struct {
    const Grid *grid;
    int side;
    int bottom, height; // in sections
} Volume;

enum { ENTERED_AT_SOURCE = 1 << FACE_COUNT };

typedef struct {
    const Volume *volume;
    uint8_t *entered; // [z][x][y]: a bit per Face
    Cell source;      // in the volume
} Sweep;

static size_t volume_index(const Volume *volume, int x, int z) {
    return ((size_t)z * volume->side + x) * volume->height;
}

// Counts from `source` up to the end, then from just below it down to 0.
static int outwards(int step, int source, int count) {
    return source + step < count ? source + step : count - 1 - step;
}

// The faces along an axis that lead away from the source and stay inside the volume.
static unsigned onward_faces(int axis, int at, int source, int count) {
    return (unsigned)(at <= source && at > 0) << face_along(axis, false) | (unsigned)(at >= source && at < count - 1)
                                                                               << face_along(axis, true);
}

static unsigned exits_of(const GridSection *section, unsigned entered) {
    if (!section || entered & ENTERED_AT_SOURCE)
        return ALL_FACES;
    unsigned exits = 0;
    for (; entered; entered &= entered - 1)
        exits |= section->links.from[__builtin_ctz(entered)];
    return exits;
}

static void sweep_column(const Sweep *sweep, int x, int z) {
    const Volume *volume = sweep->volume;
    const Grid *grid = volume->grid;
    const GridColumn *column =
        grid_column(grid, grid->centre_x + x - volume->side / 2, grid->centre_z + z - volume->side / 2);
    uint8_t *entered = sweep->entered + volume_index(volume, x, z);
    int row = volume->side * volume->height;
    int strides[FACE_COUNT] = {-1, 1, -row, row, -volume->height, volume->height};
    unsigned sideways =
        onward_faces(0, x, sweep->source.x, volume->side) | onward_faces(2, z, sweep->source.z, volume->side);
    for (int step = 0; step < volume->height; step++) {
        int y = outwards(step, sweep->source.y, volume->height);
        if (!entered[y])
            continue;
        unsigned exits = exits_of(column ? column_section(column, volume->bottom + y) : NULL, entered[y]);
        exits &= sideways | onward_faces(1, y, sweep->source.y, volume->height);
        for (; exits; exits &= exits - 1) {
            Face face = (Face)__builtin_ctz(exits);
            entered[y + strides[face]] |= (uint8_t)(1 << face_opposite(face));
        }
    }
}

// Returns an array for volume_index(), which is not zero for the sections that are reached.
static uint8_t *sweep_from(const Volume *volume, Cell source) {
    Sweep sweep = {volume, MEM_ARRAY(uint8_t, volume_index(volume, 0, volume->side)), source};
    sweep.entered[volume_index(volume, source.x, source.z) + source.y] = ENTERED_AT_SOURCE;
    for (int z = 0; z < volume->side; z++)
        for (int x = 0; x < volume->side; x++)
            sweep_column(&sweep, outwards(x, source.x, volume->side), outwards(z, source.z, volume->side));
    return sweep.entered;
}

static int clamp_index(int index, int count) {
    return index < 0 ? 0 : index >= count ? count - 1 : index;
}

// Rock that reaches past the edge of the disc or the shadow map's near plane has no surface in the map, so hollows that
// the light cannot get to still decide what it shows. Returns, by column, the lowest height of a line that runs from a
// seen section to the light.
static float *trace_floors(const Volume *volume, const uint8_t *seen, const ReachQuery *query) {
    int side = volume->side, step_x = query->light.x, step_z = query->light.z * side;
    float *floors = MEM_ARRAY(float, side *side);
    for (int i = 0; i < side * side; i++) {
        int x = query->light.x > 0 ? i % side : side - 1 - i % side,
            z = query->light.z > 0 ? i / side : side - 1 - i / side;
        int at = z * side + x,
            y = world_in_range(x - side / 2, z - side / 2, volume->grid->radius) ? 0 : volume->height;
        while (y < volume->height && !seen[volume_index(volume, x, z) + y])
            y++;
        floors[at] = (float)y;
        if (i % side > 0 && i / side > 0)
            floors[at] = fminf(floors[at], fminf(floors[at - step_x], floors[at - step_z]) + query->light_rise);
    }
    return floors;
}

// Each is NULL where it leaves nothing out.
typedef struct {
    uint8_t *seen, *lit;
    float *floors;
} Findings;

// A line may enter a column from just beside it, without rising.
static float floor_at(const Volume *volume, const float *floors, Cell light, int x, int z) {
    const float *own = floors + z * volume->side + x, *next_row = own - light.z * volume->side;
    return fminf(fminf(own[0], own[-light.x]), fminf(next_row[0], next_row[-light.x]));
}

static void list_column(Reach *reach, const Volume *volume, ColumnOffset offset, const Findings *found) {
    const Grid *grid = volume->grid;
    GridColumn *column = grid_column(grid, grid->centre_x + offset.x, grid->centre_z + offset.z);
    int x = offset.x + volume->side / 2, z = offset.z + volume->side / 2;
    size_t first = volume_index(volume, x, z);
    float floor = found->floors ? floor_at(volume, found->floors, reach->query.light, x, z) : 0;
    int count = (int)arrlen(column->sections), keeps = reach->query.light_keeps;
    for (int step = 0; step < count; step++) {
        int y = column->lowest + outwards(step, clamp_index(reach->query.eye_y - column->lowest, count), count);
        size_t index = first + (y - volume->bottom);
        ReachedSection reached = {
            .place = {column->x, y, column->z},
            .column = column,
            .section = &column->sections[y - column->lowest],
            .seen = !found->seen || found->seen[index],
        };
        bool kept = abs(offset.x) < keeps && abs(offset.z) < keeps && abs(y - reach->query.eye_y) < keeps;
        bool casts = reach->query.light.y &&
                     (kept || !found->lit || found->lit[index] || (float)(y + 1 - volume->bottom) > floor);
        if (reached.section->has_blocks && (reached.seen || casts))
            arrput(reach->sections, reached);
    }
}

static bool same_query(const ReachQuery *a, const ReachQuery *b) {
    return a->eye_y == b->eye_y && a->eye_sees_all == b->eye_sees_all && a->light_sees_all == b->light_sees_all &&
           a->light_keeps == b->light_keeps && a->light_rise == b->light_rise &&
           memcmp(&a->light, &b->light, sizeof a->light) == 0;
}

void reach_update(Reach *reach, const Grid *grid, ReachQuery query) {
    if (reach->grid_version == grid->version && same_query(&reach->query, &query))
        return;
    reach->grid_version = grid->version;
    reach->query = query;
    Volume volume = {grid, 2 * grid->radius + 3, grid->bottom - 1, grid->top - grid->bottom + 2};
    int last = volume.side - 1;
    Cell eye = {last / 2, clamp_index(query.eye_y - volume.bottom, volume.height), last / 2};
    Cell light = {query.light.x > 0 ? last : 0, volume.height - 1, query.light.z > 0 ? last : 0};
    Findings found = {.seen = query.eye_sees_all ? NULL : sweep_from(&volume, eye)};
    if (found.seen && query.light.y > 0 && !query.light_sees_all) {
        found.lit = sweep_from(&volume, light);
        found.floors = trace_floors(&volume, found.seen, &query);
    }
    array_clear(reach->sections);
    array_each (offset, grid->by_distance)
        list_column(reach, &volume, *offset, &found);
    free(found.seen);
    free(found.lit);
    free(found.floors);
}

void reach_free(Reach *reach) {
    arrfree(reach->sections);
}
