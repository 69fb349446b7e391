#version 120
#define VERTEX
#define TEXTURED
#define LIT
#include "/lib/surface.glsl"
