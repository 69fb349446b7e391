#version 330 compatibility
#include "/program/shadow.vsh"
