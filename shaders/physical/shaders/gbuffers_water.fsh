#version 330 compatibility
#define TERRAIN
#include "/program/translucent.fsh"
