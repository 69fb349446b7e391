#version 330 compatibility
#include "/program/fullscreen.vsh"
