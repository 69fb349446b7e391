#version 120
#define VERTEX
#include "/lib/surface.glsl"
