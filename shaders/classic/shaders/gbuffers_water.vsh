#version 120
#define VERTEX
#define TERRAIN
#define SEE_THROUGH
#include "/lib/surface.glsl"
