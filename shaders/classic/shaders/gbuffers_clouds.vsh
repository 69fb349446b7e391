#version 120
#define VERTEX
#define CLOUDS
#include "/lib/sky.glsl"
