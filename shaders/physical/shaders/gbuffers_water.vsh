#version 330 compatibility
#define TERRAIN
#define FORWARD
#include "/program/surface.vsh"
