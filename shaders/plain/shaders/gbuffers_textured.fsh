#version 120
#define TEXTURED
#include "/lib/surface.glsl"
