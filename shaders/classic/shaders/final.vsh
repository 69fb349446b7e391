#version 120
#include "/lib/fullscreen.vsh"
