#version 330 compatibility
#include "/program/translucent.fsh"
