// Everything in a frame that is not terrain, as a pure function of the frame and the world.
#pragma once

#include "props/batch.h"
#include "resources/resources.h"
#include "scene/frame.h"
#include "world/world.h"

typedef struct Props Props;

typedef struct {
    const char *data_folder;
    Blocks *blocks;
    Resources *resources;
    const World *world;
    bool demo; // the demo world has creatures
} PropsParams;

Props *props_create(const PropsParams *params, Diags *diags);
void props_destroy(Props *props);

// What a pack has left switched on.
typedef struct {
    bool sky, sun, moon, stars;
    bool clouds, flat_clouds;
    bool weather, weather_particles, rain_depth;
    bool beacon_beam_depth;
    bool culls;                         // what is out of view need not be drawn, nor its program built
    bool culls_clouds, culls_creatures; // one by one: no program moves them, and they cast no shadow
    bool old_lighting;                  // the host shades solid things by their normals
    bool widens_lines;                  // the outline's program does so itself
} PropChoices;

// Valid until the next call.
const Batches *props_build(Props *props, const Frame *frame, const PropChoices *choices);
