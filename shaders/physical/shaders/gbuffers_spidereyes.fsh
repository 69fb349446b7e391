#version 330 compatibility
#define GLOW 2.5
#define COVER 0.0
#include "/program/overlay.fsh"
