#version 330 compatibility
#define TERRAIN
#include "/program/surface.vsh"
