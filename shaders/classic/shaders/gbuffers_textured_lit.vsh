#version 120
#define VERTEX
#define SEE_THROUGH
#include "/lib/surface.glsl"
