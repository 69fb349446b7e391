// The game's sun, sky colours, fog and lightmap, as pure functions of time and place.
#pragma once

#include "scene/moment.h"

#include <cglm/types-struct.h>

enum { TICKS_PER_DAY = 24000, TICKS_PER_SECOND = 20, SEA_LEVEL = 63, CLOUD_HEIGHT = 192, LIGHTMAP_SIDE = 16 };
enum { SKY_RADIUS = 100 }; // how far away the sun, the moon and the stars are

// The modes are OpenGL's numbers, as packs expect.
typedef struct {
    enum { FOG_OFF = 0, FOG_EXP2 = 2049, FOG_LINEAR = 9729 } mode;
    enum { FOG_SHAPE_NONE = -1, FOG_SPHERE, FOG_CYLINDER } shape;
    float start, end, density;
} Fog;

typedef struct {
    double angle; // turns since noon
    vec3s color, fog_color, cloud_color;
    vec4s sunrise; // alpha is 0 away from dawn and dusk
    float stars;   // brightness
    Fog terrain_fog, sky_fog, cloud_fog;
    uint8_t lightmap[LIGHTMAP_SIDE][LIGHTMAP_SIDE][4]; // [sky][block]
} Sky;

#define SCREEN_BRIGHTNESS 0.5f

void sky_compute(const Moment *moment, const Surroundings *around, Sky *sky);
// Takes +Y to the direction of the sun.
mat4s sky_rotation(double angle, float sun_path_rotation);
