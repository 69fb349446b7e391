#version 330 compatibility
#include "/program/hidden.fsh"
