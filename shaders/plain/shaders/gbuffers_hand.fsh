#version 120
#define TEXTURED
#define LIT
#define DIRECTIONAL
#include "/lib/surface.glsl"
