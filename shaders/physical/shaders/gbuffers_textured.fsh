#version 330 compatibility
#include "/program/particle.fsh"
