#version 120
#define VERTEX
#include "/lib/sky.glsl"
