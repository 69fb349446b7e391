#version 120
#define VERTEX
#include "/lib/unlit.glsl"
