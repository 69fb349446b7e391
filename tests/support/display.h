// A private X server, with no window manager.
#pragma once

#include "support/program.h"

typedef struct {
    Process server;
    Scratch scratch;   // holds the screen as a file
    char variable[32]; // "DISPLAY=:N", for a program's environment
} VirtualDisplay;

// Returns once it accepts clients.
VirtualDisplay display_start(int width, int height);
void display_stop(VirtualDisplay *display);
// What the screen shows now, as 0xRRGGBB.
uint32_t display_pixel(const VirtualDisplay *display, int x, int y);
