#version 330 compatibility
#define GLOW 3.0
#define COVER 1.0
#include "/program/overlay.fsh"
