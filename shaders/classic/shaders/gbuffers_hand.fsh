#version 120
#define SHADED
#include "/lib/surface.glsl"
