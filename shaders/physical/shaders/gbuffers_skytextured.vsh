#version 330 compatibility
#include "/program/hidden.vsh"
