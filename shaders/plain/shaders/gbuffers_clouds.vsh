#version 120
#define CLOUDS
#define VERTEX
#include "/lib/sky.glsl"
