#version 330 compatibility
#define GLOW 0.7
#define COVER 0.0
#include "/program/overlay.fsh"
