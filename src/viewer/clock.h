// The running day and the weather.
#pragma once

#include "scene/moment.h"
#include "scene/settings.h"

typedef struct {
    bool paused;     // time and animation stand still, and a frame is drawn only when the view changes
    bool holds_hour; // only the sun stands still
    bool steps;      // while paused, the next frame advances by one tick
    Weather weather;
} Clock;

// Moves the moment on by real seconds. `scrub` is -1, 0 or 1.
void clock_advance(Clock *clock, Moment *moment, double seconds, int scrub);
// "13:30", where tick 0 is 06:00.
const char *clock_time_text(double ticks, Arena *arena);
