#version 120
#define TEXTURED
#define FADING
#include "/lib/surface.glsl"
