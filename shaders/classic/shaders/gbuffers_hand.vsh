#version 120
#define VERTEX
#define SHADED
#include "/lib/surface.glsl"
