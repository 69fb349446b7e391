#version 330 compatibility
#define STILL
#include "/program/shadow.vsh"
