// The GLFW window: its size, its pointer, and its input as a queue, so that a slow frame loses none.
#pragma once

#include "gl/context.h"

#include <GLFW/glfw3.h>

typedef struct {
    enum { EVENT_KEY, EVENT_BUTTON, EVENT_WHEEL, EVENT_DROP } kind;
    int code; // a GLFW key or button, or notches upwards
    bool repeat;
    double time;
    int x, y;         // the pointer, in pixels
    const char *path; // what was dropped; valid until the next window_poll
} Event;

typedef struct {
    GLFWwindow *glfw;
    int width, height; // pixels
    float content_scale;
    bool captured;  // the mouse turns the view
    double turn[2]; // how far it moved in this frame while captured
    int pointer[2]; // pixels

    bool minimised;
    double pixels_per_point, last_position[2], wheel;
    bool tapped[GLFW_KEY_LAST + 1];
    int windowed[4]; // the place to return to from fullscreen
    Event *events;
    Arena paths;
} Window;

// The window must stay where it is in memory.
void window_attach(Window *window, GlContext *context);
void window_detach(Window *window);
bool window_is_visible(const Window *window);

// Collects input, waiting up to this long for some.
void window_poll(Window *window, double seconds);
bool window_next_event(Window *window, Event *event);
// Also true for a key that went down and up again within the last frame.
bool window_key_held(const Window *window, int key);

void window_capture(Window *window, bool captured);
void window_toggle_fullscreen(Window *window);
