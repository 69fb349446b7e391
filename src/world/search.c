// Finds blocks: along a line of sight, or near a point.
#include "world/store.h"

#include "base/array.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    double origin[3], direction[3];
} Ray;

// By axis, the face that a ray going the positive way enters by.
static const Face NEAR_FACES[3] = {FACE_WEST, FACE_DOWN, FACE_NORTH};
// What is aimed at in a block that does not collide, such as a flower or a torch.
static const Box SLIGHT_BOX = {{0.2F, 0, 0.2F}, {0.8F, 0.8F, 0.8F}};

static Face entry_face(const Ray *ray, int axis) {
    return ray->direction[axis] > 0 ? NEAR_FACES[axis] : face_opposite(NEAR_FACES[axis]);
}

// Brings the hit nearer if the ray meets the box before it.
static bool hit_box(const Ray *ray, const int cell[3], const Box *box, RayHit *hit) {
    double enter = 0, leave = INFINITY;
    Face face = FACE_UP;
    for (int axis = 0; axis < 3; axis++) {
        double low = cell[axis] - ray->origin[axis] + box->min[axis];
        double high = cell[axis] - ray->origin[axis] + fminf(box->max[axis], 1); // a fence collides above its cell
        double speed = ray->direction[axis];
        if (speed == 0) {
            if (low > 0 || high < 0)
                return false;
            continue;
        }
        if (fmin(low / speed, high / speed) > enter) {
            enter = fmin(low / speed, high / speed);
            face = entry_face(ray, axis);
        }
        leave = fmin(leave, fmax(low / speed, high / speed));
    }
    if (enter > leave || enter > hit->distance)
        return false;
    hit->distance = enter;
    hit->face = face;
    return true;
}

static bool hit_block(const World *world, const Ray *ray, const int cell[3], RayHit *hit) {
    hit->cell = (Cell){cell[0], cell[1], cell[2]};
    hit->state = world_sample(world, hit->cell).state;
    if (world->rules.facts[hit->state].invisible)
        return false;
    const Box *boxes = NULL;
    int count = blocks_collision(world->params.blocks, hit->state, &boxes);
    bool met = count == 0 && hit_box(ray, cell, &SLIGHT_BOX, hit);
    for (int i = 0; i < count; i++)
        met |= hit_box(ray, cell, &boxes[i], hit);
    return met;
}

// Moves to the next cell on the ray, and returns how far along it begins.
static double advance(const Ray *ray, int cell[3]) {
    double nearest = INFINITY;
    int crossed = 0;
    for (int axis = 0; axis < 3; axis++) {
        double speed = ray->direction[axis];
        double distance = speed == 0 ? INFINITY : (cell[axis] + (speed > 0) - ray->origin[axis]) / speed;
        if (distance < nearest) {
            nearest = distance;
            crossed = axis;
        }
    }
    cell[crossed] += ray->direction[crossed] > 0 ? 1 : -1;
    return nearest;
}

bool world_cast_ray(const World *world, Pose pose, double reach, RayHit *hit) {
    double yaw = pose.yaw * M_PI / 180, pitch = pose.pitch * M_PI / 180;
    Ray ray = {{pose.eye.x, pose.eye.y, pose.eye.z}, {-sin(yaw) * cos(pitch), -sin(pitch), cos(yaw) * cos(pitch)}};
    Cell start = cell_at(pose.eye);
    int cell[3] = {start.x, start.y, start.z};
    hit->distance = reach;
    do {
        if (hit_block(world, &ray, cell, hit))
            return true;
    } while (advance(&ray, cell) <= reach);
    return false;
}

static bool within_reach(const BlockSearch *search, Cell cell) {
    return abs(cell.x - search->centre.x) <= search->reach && abs(cell.z - search->centre.z) <= search->reach &&
           abs(cell.y - search->centre.y) <= search->reach_height;
}

// The next index from `start` on that holds a palette entry, or SECTION_CELLS.
static int find_entry(const Section *section, int entry, int start) {
    if (section->direct) {
        while (start < SECTION_CELLS && section->direct[start] != section->palette[entry])
            start++;
        return start;
    }
    const uint8_t *match = memchr(section->indices + start, entry, SECTION_CELLS - start);
    return match ? (int)(match - section->indices) : SECTION_CELLS;
}

static void search_section(const Section *section, Cell corner, const BlockSearch *search, FoundBlock **found) {
    for (int entry = 0; entry < section->palette_size; entry++) {
        if (!search->wanted(search->context, section->palette[entry]))
            continue;
        for (int i = find_entry(section, entry, 0); i < SECTION_CELLS; i = find_entry(section, entry, i + 1)) {
            Cell cell = {corner.x + (i & 15), corner.y + (i >> 8), corner.z + (i >> 4 & 15)};
            if (within_reach(search, cell))
                arrput(*found, ((FoundBlock){cell, section->palette[entry]}));
        }
    }
}

static void search_chunk(const Chunk *chunk, ChunkPlace place, const BlockSearch *search, FoundBlock **found) {
    for (int y = chunk->min_filled; y <= chunk->max_filled; y++)
        if (abs(y * 16 + 8 - search->centre.y) - 8 <= search->reach_height)
            search_section(chunk_section(chunk, y), (Cell){place.x * 16, y * 16, place.z * 16}, search, found);
}

FoundBlock *world_find_blocks(const World *world, const BlockSearch *search) {
    Cell centre = search->centre;
    FoundBlock *found = NULL;
    world_lock_to_read(world);
    for (int z = (centre.z - search->reach) >> 4; z <= (centre.z + search->reach) >> 4; z++)
        for (int x = (centre.x - search->reach) >> 4; x <= (centre.x + search->reach) >> 4; x++) {
            const Chunk *chunk = world_chunk_in_range(world, x, z);
            if (chunk)
                search_chunk(chunk, (ChunkPlace){x, z}, search, &found);
        }
    world_unlock(world);
    return found;
}
