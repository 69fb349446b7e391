#version 120
#include "/lib/sky.glsl"
