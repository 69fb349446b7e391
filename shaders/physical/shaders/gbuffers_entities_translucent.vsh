#version 330 compatibility
#define FORWARD
#include "/program/surface.vsh"
