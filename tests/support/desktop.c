// Speaks XDND version 5 as a drag's source, and ICCCM's WM_STATE.
#include "support/desktop.h"

#include <ctype.h>
#include <poll.h>

#include <X11/Xlib.h>
#include <X11/Xutil.h>

enum { XDND_VERSION = 5, PATIENCE_MS = 60000 };

static Display *connect_to(const VirtualDisplay *display) {
    Display *x = XOpenDisplay(strchr(display->variable, '=') + 1);
    assert_non_null(x);
    return x;
}

static Atom atom(Display *x, const char *name) {
    return XInternAtom(x, name, False);
}

static Window shown_window(Display *x) {
    Window root, parent, *children, shown = None;
    unsigned count;
    XQueryTree(x, DefaultRootWindow(x), &root, &parent, &children, &count);
    for (unsigned i = 0; i < count; i++) {
        XWindowAttributes attributes;
        XGetWindowAttributes(x, children[i], &attributes);
        if (attributes.map_state == IsViewable) {
            assert_int_equal(shown, None);
            shown = children[i];
        }
    }
    XFree(children);
    assert_int_not_equal(shown, None);
    return shown;
}

static void tell(Display *x, Window target, const char *message, const long words[5]) {
    XEvent event = {.xclient = {ClientMessage, .window = target, .message_type = atom(x, message), .format = 32}};
    memcpy(event.xclient.data.l, words, sizeof event.xclient.data.l);
    XSendEvent(x, target, False, NoEventMask, &event);
}

static XEvent await(Display *x, int type) {
    XEvent event;
    while (!XCheckTypedEvent(x, type, &event))
        assert_int_equal(poll(&(struct pollfd){ConnectionNumber(x), POLLIN, 0}, 1, PATIENCE_MS), 1);
    return event;
}

static void hand_over(Display *x, const XSelectionRequestEvent *request, const char *const *paths) {
    Text list = {0};
    for (; *paths; paths++) {
        text_append(&list, STR("file://"));
        for (const unsigned char *c = (const unsigned char *)*paths; *c; c++)
            text_printf(&list, isalnum(*c) || strchr("/.-_", *c) ? "%c" : "%%%02X", *c);
        text_append(&list, STR("\r\n"));
    }
    XChangeProperty(x, request->requestor, request->property, request->target, 8, PropModeReplace,
                    (const unsigned char *)list.ptr, (int)list.len);
    XEvent answer = {.xselection = {SelectionNotify, .requestor = request->requestor, .selection = request->selection,
                                    .target = request->target, .property = request->property, .time = request->time}};
    XSendEvent(x, request->requestor, False, NoEventMask, &answer);
    text_free(&list);
}

void desktop_drop(const VirtualDisplay *display, const char *const *paths) {
    Display *x = connect_to(display);
    Window target = shown_window(x);
    long source = (long)XCreateSimpleWindow(x, DefaultRootWindow(x), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(x, atom(x, "XdndSelection"), source, CurrentTime);
    tell(x, target, "XdndEnter", (long[5]){source, XDND_VERSION << 24, (long)atom(x, "text/uri-list")});
    tell(x, target, "XdndPosition", (long[5]){source, 0, 20 << 16 | 20, CurrentTime, (long)atom(x, "XdndActionCopy")});
    assert_true(await(x, ClientMessage).xclient.data.l[1] & 1); // XdndStatus: it would take them
    tell(x, target, "XdndDrop", (long[5]){source, 0, CurrentTime});
    XEvent request = await(x, SelectionRequest);
    hand_over(x, &request.xselectionrequest, paths);
    assert_int_equal(await(x, ClientMessage).xclient.message_type, atom(x, "XdndFinished"));
    XCloseDisplay(x);
}

static void set_state(Display *x, Window window, long state) {
    (state == IconicState ? XUnmapWindow : XMapWindow)(x, window);
    XChangeProperty(x, window, atom(x, "WM_STATE"), atom(x, "WM_STATE"), 32, PropModeReplace,
                    (const unsigned char *)(long[2]){state, None}, 2);
    XCloseDisplay(x);
}

unsigned long desktop_minimise(const VirtualDisplay *display) {
    Display *x = connect_to(display);
    Window window = shown_window(x);
    set_state(x, window, IconicState);
    return window;
}

void desktop_restore(const VirtualDisplay *display, unsigned long window) {
    set_state(connect_to(display), window, NormalState);
}
