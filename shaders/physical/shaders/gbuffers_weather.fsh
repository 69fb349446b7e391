#version 330 compatibility
#define WEATHER
#include "/program/particle.fsh"
