// What one frame shows.
#pragma once

#include "base/geometry.h"
#include "block/biome.h"

// One instant of the world.
typedef struct {
    Pose pose;
    float fov;
    int width, height;
    double ticks;        // world time
    double seconds;      // drives animation and frameTimeCounter
    float frame_seconds; // since the last frame; drives smoothing
    float rain, thunder; // 0..1
    const char *hand;    // an item, "empty" or "none"
    bool has_target;     // outline the block at `target`
    Cell target;
    bool complete; // wait for the world and its meshes, and take no shortcut that a shot may not
    bool unseen;   // a warm-up frame, of which only what later frames read need be drawn
    bool leads_in; // if it is the first frame of a pack that keeps history, more will follow
} Moment;

// The values of isEyeInWater.
typedef enum { MEDIUM_AIR, MEDIUM_WATER, MEDIUM_LAVA, MEDIUM_POWDER_SNOW } Medium;

// What the world is like at the eye.
typedef struct {
    Dimension dimension;
    int distance; // chunks
    int bottom_y;
    bool floating; // a build with open sky below it too
    Biome biome;
    Medium medium;
    int sky_light, block_light;
    int held_id, held_light, target_id; // the pack's numbers
} Surroundings;
