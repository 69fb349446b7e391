#version 120
#define TERRAIN
#define SEE_THROUGH
#include "/lib/surface.glsl"
