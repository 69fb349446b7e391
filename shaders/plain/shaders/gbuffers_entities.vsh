#version 120
#define VERTEX
#define TEXTURED
#define LIT
#define DIRECTIONAL
#include "/lib/surface.glsl"
