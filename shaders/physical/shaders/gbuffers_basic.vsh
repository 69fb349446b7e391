#version 330 compatibility
#include "/program/overlay.vsh"
