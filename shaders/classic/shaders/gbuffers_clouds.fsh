#version 120
#define CLOUDS
#include "/lib/sky.glsl"
