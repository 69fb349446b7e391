#version 120
#define VERTEX
#define TERRAIN
#include "/lib/surface.glsl"
