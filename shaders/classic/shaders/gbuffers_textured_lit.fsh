#version 120
#define SEE_THROUGH
#include "/lib/surface.glsl"
