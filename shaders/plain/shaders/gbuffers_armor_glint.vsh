#version 120
#define VERTEX
#define TEXTURED
#define FADING
#include "/lib/surface.glsl"
