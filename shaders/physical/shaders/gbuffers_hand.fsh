#version 330 compatibility
#include "/program/opaque.fsh"
