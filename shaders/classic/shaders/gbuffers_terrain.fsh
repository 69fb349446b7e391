#version 120
#define TERRAIN
#include "/lib/surface.glsl"
