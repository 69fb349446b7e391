#version 120
#define VERTEX
#define TEXTURED
#include "/lib/surface.glsl"
