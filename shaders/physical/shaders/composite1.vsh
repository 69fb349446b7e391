#version 330 compatibility
#include "/program/lit_fullscreen.vsh"
