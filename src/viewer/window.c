// GLFW's callbacks only record; the frame acts on what they found.
#include "viewer/window.h"

#include "base/array.h"
#include "base/os.h"

#include <math.h>

static Window *owner(GLFWwindow *glfw) {
    return glfwGetWindowUserPointer(glfw);
}

static void enqueue(Window *window, Event event) {
    event.time = os_seconds();
    event.x = window->pointer[0];
    event.y = window->pointer[1];
    arrput(window->events, event);
}

static void on_key(GLFWwindow *glfw, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    Window *window = owner(glfw);
    // Alt and Super belong to the desktop. Repeats must not pile up behind a slow frame.
    if (key < 0 || action == GLFW_RELEASE || modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER) ||
        (action == GLFW_REPEAT && arrlen(window->events) > 0))
        return;
    window->tapped[key] |= action == GLFW_PRESS;
    enqueue(window, (Event){EVENT_KEY, key, .repeat = action == GLFW_REPEAT});
}

static void on_button(GLFWwindow *glfw, int button, int action, int modifiers) {
    (void)modifiers;
    if (action == GLFW_PRESS)
        enqueue(owner(glfw), (Event){EVENT_BUTTON, .code = button});
}

// A touchpad scrolls by fractions of a notch.
static void on_wheel(GLFWwindow *glfw, double across, double upwards) {
    (void)across;
    Window *window = owner(glfw);
    window->wheel += upwards;
    int notches = (int)window->wheel;
    window->wheel -= notches;
    if (notches)
        enqueue(window, (Event){EVENT_WHEEL, .code = notches});
}

static void on_move(GLFWwindow *glfw, double x, double y) {
    Window *window = owner(glfw);
    const double position[2] = {x, y};
    for (int axis = 0; axis < 2; axis++) {
        if (window->captured)
            window->turn[axis] += position[axis] - window->last_position[axis];
        else
            window->pointer[axis] = (int)floor(position[axis] * window->pixels_per_point);
        window->last_position[axis] = position[axis];
    }
}

static void on_drop(GLFWwindow *glfw, int count, const char **paths) {
    Window *window = owner(glfw);
    for (int i = 0; i < count; i++)
        enqueue(window, (Event){EVENT_DROP, .path = str_copy(&window->paths, str_from(paths[i]))});
}

static void on_focus(GLFWwindow *glfw, int focused) {
    if (!focused)
        window_capture(owner(glfw), false);
}

static void on_resize(GLFWwindow *glfw, int width, int height) {
    Window *window = owner(glfw);
    int points;
    glfwGetWindowSize(glfw, &points, NULL);
    glfwGetWindowContentScale(glfw, &window->content_scale, NULL);
    window->width = width;
    window->height = height;
    window->pixels_per_point = points > 0 ? (double)width / points : 1;
}

static void on_rescale(GLFWwindow *glfw, float x, float y) {
    (void)y;
    owner(glfw)->content_scale = x;
}

static void on_minimise(GLFWwindow *glfw, int minimised) {
    owner(glfw)->minimised = minimised;
}

void window_attach(Window *window, GlContext *context) {
    GLFWwindow *glfw = gl_context_glfw(context);
    *window = (Window){.glfw = glfw};
    glfwSetWindowUserPointer(glfw, window);
    glfwSetKeyCallback(glfw, on_key);
    glfwSetMouseButtonCallback(glfw, on_button);
    glfwSetScrollCallback(glfw, on_wheel);
    glfwSetCursorPosCallback(glfw, on_move);
    glfwSetDropCallback(glfw, on_drop);
    glfwSetWindowFocusCallback(glfw, on_focus);
    glfwSetFramebufferSizeCallback(glfw, on_resize);
    glfwSetWindowContentScaleCallback(glfw, on_rescale);
    glfwSetWindowIconifyCallback(glfw, on_minimise);
    glfwSwapInterval(1);
    int width, height;
    double x, y;
    glfwGetFramebufferSize(glfw, &width, &height);
    on_resize(glfw, width, height);
    glfwGetCursorPos(glfw, &x, &y);
    on_move(glfw, x, y);
}

void window_detach(Window *window) {
    window_capture(window, false);
    arrfree(window->events);
    arena_free(&window->paths);
}

bool window_is_visible(const Window *window) {
    return !window->minimised && window->width > 0 && window->height > 0;
}

void window_poll(Window *window, double seconds) {
    window->turn[0] = window->turn[1] = 0;
    memset(window->tapped, 0, sizeof window->tapped);
    if (arrlen(window->events) == 0)
        arena_free(&window->paths);
    if (seconds > 0 && arrlen(window->events) == 0)
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
}

bool window_next_event(Window *window, Event *event) {
    if (arrlen(window->events) == 0)
        return false;
    *event = window->events[0];
    arrdel(window->events, 0);
    return true;
}

bool window_key_held(const Window *window, int key) {
    return window->tapped[key] || glfwGetKey(window->glfw, key) == GLFW_PRESS;
}

void window_capture(Window *window, bool captured) {
    if (window->captured == captured)
        return;
    window->captured = captured;
    glfwSetInputMode(window->glfw, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    glfwGetCursorPos(window->glfw, &window->last_position[0], &window->last_position[1]);
}

static GLFWmonitor *monitor_at(int x, int y) {
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int left, top, width, height;
        glfwGetMonitorWorkarea(monitors[i], &left, &top, &width, &height);
        if (x >= left && x < left + width && y >= top && y < top + height)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

void window_toggle_fullscreen(Window *window) {
    int *place = window->windowed;
    if (glfwGetWindowMonitor(window->glfw)) {
        glfwSetWindowMonitor(window->glfw, NULL, place[0], place[1], place[2], place[3], GLFW_DONT_CARE);
        return;
    }
    glfwGetWindowPos(window->glfw, &place[0], &place[1]);
    glfwGetWindowSize(window->glfw, &place[2], &place[3]);
    GLFWmonitor *monitor = monitor_at(place[0] + place[2] / 2, place[1] + place[3] / 2);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    // An author's editor is often on the next screen, and giving it the focus must not hide the picture.
    glfwSetWindowAttrib(window->glfw, GLFW_AUTO_ICONIFY, GLFW_FALSE);
    if (mode)
        glfwSetWindowMonitor(window->glfw, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}
