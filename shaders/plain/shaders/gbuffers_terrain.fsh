#version 120
#define TEXTURED
#define LIT
#include "/lib/surface.glsl"
