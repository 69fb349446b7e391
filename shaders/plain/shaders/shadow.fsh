#version 120
#include "/lib/unlit.glsl"
