// Time as the window lets it pass.
#include "viewer/clock.h"

#include "scene/sky.h"

#include <math.h>

static const double SCRUB_TICKS_PER_SECOND = 3000, WEATHER_FADE_SECONDS = 1.5;

static float fade(float level, bool on, double seconds) {
    return (float)fmin(1, fmax(0, level + (on ? seconds : -seconds) / WEATHER_FADE_SECONDS));
}

void clock_advance(Clock *clock, Moment *moment, double seconds, int scrub) {
    double passed = !clock->paused ? seconds : clock->steps ? 1.0 / TICKS_PER_SECOND : 0;
    moment->frame_seconds = (float)(passed > 0 ? passed : seconds);
    moment->seconds += passed;
    moment->ticks += (clock->holds_hour ? 0 : passed * TICKS_PER_SECOND) + scrub * SCRUB_TICKS_PER_SECOND * seconds;
    if (moment->ticks < 0)
        moment->ticks += TICKS_PER_DAY;
    moment->ticks = fmin(moment->ticks, INT32_MAX);
    moment->rain = fade(moment->rain, clock->weather != WEATHER_CLEAR, seconds);
    moment->thunder = fade(moment->thunder, clock->weather == WEATHER_THUNDER, seconds);
    clock->steps = false;
}

const char *clock_time_text(double ticks, Arena *arena) {
    int minutes = (int)(fmod(ticks + TICKS_PER_DAY / 4.0, TICKS_PER_DAY) * 24 * 60 / TICKS_PER_DAY);
    return arena_printf(arena, "%02d:%02d", minutes / 60, minutes % 60);
}
