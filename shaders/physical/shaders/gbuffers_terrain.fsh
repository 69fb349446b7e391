#version 330 compatibility
#define TERRAIN
#include "/program/opaque.fsh"
