#include "formats/vantage.h"

#include "base/array.h"
#include "formats/framing.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { RADIUS = 3, SIDE = 2 * RADIUS + 1, SIGHT = 44, DIRECTIONS = 8, OVERLOOK = 12 };

static const double DEGREE = M_PI / 180;

struct Vantage {
    const ChunkSource *source;
    const Blocks *blocks;
    const StateFacts *facts;
    int x, z;
    int bottom;
    Cell highest;              // block of the middle chunk
    Chunk *chunks[SIDE][SIDE]; // NULL until looked at; empty where the source has none
};

typedef struct {
    Pose pose;
    double score;
} View;

static const Chunk *chunk_under(Vantage *vantage, Cell cell) {
    int x = (cell.x >> 4) - vantage->x + RADIUS, z = (cell.z >> 4) - vantage->z + RADIUS;
    if (x < 0 || x >= SIDE || z < 0 || z >= SIDE)
        return NULL;
    Chunk **chunk = &vantage->chunks[x][z];
    if (!*chunk) {
        *chunk = chunk_create();
        if (!vantage->source->load(vantage->source->context, cell.x >> 4, cell.z >> 4, *chunk)) {
            chunk_destroy(*chunk);
            *chunk = chunk_create();
        }
    }
    return *chunk;
}

static BlockState state_at(Vantage *vantage, Cell cell) {
    const Chunk *chunk = chunk_under(vantage, cell);
    return chunk ? chunk_block(chunk, cell) : STATE_AIR;
}

static bool is_seen(const StateFacts *facts) {
    return !facts->invisible || facts->fluid != FLUID_NONE;
}

// Something to stand or float on.
static bool is_ground(Vantage *vantage, Cell cell) {
    const StateFacts *facts = &vantage->facts[state_at(vantage, cell)];
    return is_seen(facts) && (facts->solid || facts->fluid != FLUID_NONE);
}

Vantage *vantage_create(const ChunkSource *source, const Blocks *blocks, int x, int z) {
    Vantage *vantage = MEM_NEW(Vantage);
    *vantage = (Vantage){source, blocks, blocks_facts(blocks), x, z, .bottom = INT_MAX};
    int bottom, top;
    const Chunk *middle = chunk_under(vantage, (Cell){x * 16, 0, z * 16});
    chunk_extent(middle, &bottom, &top);
    for (int i = 0, count = chunk_count_blocks(middle, blocks) ? (top - bottom) * 256 : 0; i < count; i++) {
        Cell cell = {x * 16 + (i & 15), bottom + (i >> 8), z * 16 + (i >> 4 & 15)};
        if (is_seen(&vantage->facts[chunk_block(middle, cell)])) {
            vantage->bottom = vantage->bottom < cell.y ? vantage->bottom : cell.y;
            vantage->highest = cell;
        }
    }
    if (vantage->bottom != INT_MAX)
        return vantage;
    vantage_destroy(vantage);
    return NULL;
}

void vantage_destroy(Vantage *vantage) {
    for (int i = 0; vantage && i < SIDE * SIDE; i++)
        chunk_destroy(vantage->chunks[i / SIDE][i % SIDE]);
    free(vantage);
}

void vantage_extent(const Vantage *vantage, int *bottom, int *top) {
    *bottom = vantage->bottom;
    *top = vantage->highest.y;
}

bool vantage_is_clear(Vantage *vantage, Cell eye) {
    const StateFacts *facts = &vantage->facts[state_at(vantage, eye)];
    return (!facts->full_cube || facts->invisible) && facts->fluid != FLUID_LAVA;
}

// The distance to the first block in sight, or 0 if there is none.
static int cast(Vantage *vantage, Point eye, double yaw, double pitch, BlockState *hit) {
    Point step = direction_of(yaw * DEGREE, pitch * DEGREE);
    for (int distance = 1; distance <= SIGHT; distance++) {
        Point point = {eye.x + step.x * distance, eye.y + step.y * distance, eye.z + step.z * distance};
        *hit = state_at(vantage, cell_at(point));
        if (is_seen(&vantage->facts[*hit]))
            return distance;
    }
    return 0;
}

// A good view has depth, many kinds of block, nothing right in front, and no emptiness below the horizon.
static double score_view(Vantage *vantage, Pose pose) {
    enum { COLUMNS = 7, ROWS = 5 };
    const char *kinds[COLUMNS * ROWS];
    int kind_count = 0;
    double score = 0;
    for (int ray = 0; ray < COLUMNS * ROWS; ray++) {
        int column = ray % COLUMNS - COLUMNS / 2, row = ray / COLUMNS - ROWS / 2;
        double pitch = pose.pitch + row * 11.0;
        BlockState hit;
        int distance = cast(vantage, pose.eye, pose.yaw + column * 13.0, pitch, &hit);
        if (distance == 0) {
            score += pitch < 12 ? 14 : 0;
            continue;
        }
        score += distance < 4 ? -10 : distance < 26 ? distance : 26;
        const char *kind = kinds[kind_count] = blocks_block(vantage->blocks, hit)->name;
        int first = 0;
        while (strcmp(kinds[first], kind) != 0)
            first++;
        kind_count += first == kind_count;
    }
    return score + 25 * kind_count;
}

static void look_around(Vantage *vantage, Cell feet, float pitch, View *best) {
    Point eye = {feet.x + 0.5, feet.y + EYE_HEIGHT, feet.z + 0.5};
    for (int i = 0; i < DIRECTIONS && !is_ground(vantage, cell_at(eye)); i++) {
        Pose pose = {eye, (float)i * 360 / DIRECTIONS - 135, pitch};
        double score = score_view(vantage, pose);
        if (score > best->score)
            *best = (View){pose, score};
    }
}

// Moves down to the next place to stand. False if there is none.
static bool descend(Vantage *vantage, Cell *feet) {
    int bottom, top;
    chunk_extent(chunk_under(vantage, *feet), &bottom, &top);
    for (feet->y = feet->y < top ? feet->y : top; feet->y > bottom; feet->y--)
        if (is_ground(vantage, cell_step(*feet, FACE_DOWN)) && !is_ground(vantage, *feet) &&
            !is_ground(vantage, cell_step(*feet, FACE_UP)))
            return true;
    return false;
}

bool vantage_from_spawn(Vantage *vantage, Cell spawn, Pose *out) {
    // The game puts players on the surface, unless the spawn was set by hand to a floor indoors.
    Cell feet = spawn;
    if (!descend(vantage, &feet) || feet.y != spawn.y) {
        feet.y = INT_MAX;
        if (!descend(vantage, &feet))
            return false;
    }
    View best = {.score = -INFINITY};
    look_around(vantage, feet, 10, &best);
    *out = best.pose;
    return true;
}

// False if the column has no ground.
static bool try_column(Vantage *vantage, Cell feet, View *best) {
    enum { FLOOR_LIMIT = 4, NETHER_ROOF = 128 };
    bool roofed = vantage->source->dimension == DIMENSION_NETHER;
    int floor = 0;
    for (; floor < (roofed ? FLOOR_LIMIT : 1) && descend(vantage, &feet); floor++, feet.y--) {
        if (roofed && floor == 0 && feet.y >= NETHER_ROOF)
            continue;
        Cell raised = feet;
        while (raised.y < feet.y + OVERLOOK && !is_ground(vantage, (Cell){feet.x, raised.y + 4, feet.z}))
            raised.y++;
        look_around(vantage, raised, 6 + (float)(raised.y - feet.y) * 1.25F, best);
    }
    return floor > 0;
}

static bool are_close(Cell a, Cell b) {
    return abs(a.x - b.x) <= 14 && abs(a.z - b.z) <= 14 && abs(a.y - b.y) <= 24;
}

// The cell with the most others close to it.
static Cell most_crowded(const Cell *cells) {
    Cell best = cells[0];
    int most = 0;
    array_each (cell, cells) {
        int count = 0;
        array_each (other, cells)
            count += are_close(*cell, *other);
        best = count > most ? *cell : best;
        most = count > most ? count : most;
    }
    return best;
}

// Frames the largest thing in and next to the middle chunk, by the places to stand on it.
static Pose view_from_outside(Vantage *vantage) {
    enum { AREA = 48, FLOORS = 2 };
    Cell *floors = NULL, *subject = NULL;
    arrput(floors, vantage->highest);
    for (int i = 0; i < AREA * AREA; i++) {
        Cell feet = {vantage->x * 16 - 16 + i % AREA, INT_MAX, vantage->z * 16 - 16 + i / AREA};
        for (int floor = 0; floor < FLOORS && descend(vantage, &feet); floor++) {
            feet.y--;
            arrput(floors, feet);
        }
    }
    Cell middle = most_crowded(floors);
    array_each (cell, floors)
        if (are_close(*cell, middle))
            arrput(subject, *cell);
    Pose pose = framing_pose(subject, FRAMING_NEAR_REACH);
    arrfree(floors);
    arrfree(subject);
    return pose;
}

Pose vantage_best(Vantage *vantage) {
    enum { SPACING = 14, FEW_COLUMNS = 3 };
    View best = {.score = -INFINITY};
    int grounded = 0;
    for (int i = 0; i < 9; i++) {
        Cell column = {vantage->x * 16 + 8 + (i % 3 - 1) * SPACING, INT_MAX,
                       vantage->z * 16 + 8 + (i / 3 - 1) * SPACING};
        grounded += try_column(vantage, column, &best);
    }
    bool found = isfinite(best.score);
    if (found && grounded > FEW_COLUMNS)
        return best.pose;
    Pose outside = view_from_outside(vantage);
    return !found || vantage_is_clear(vantage, cell_at(outside.eye)) ? outside : best.pose;
}
