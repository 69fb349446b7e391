#version 120
#include "/lib/surface.glsl"
