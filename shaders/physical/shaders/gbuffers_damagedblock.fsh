#version 330 compatibility
#define GLOW 0.0
#define COVER 0.6
#include "/program/overlay.fsh"
