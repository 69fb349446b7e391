#version 330 compatibility
#define UNTEXTURED
#define GLOW 0.3
#define COVER 1.0
#include "/program/overlay.fsh"
