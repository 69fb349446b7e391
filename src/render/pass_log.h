// The passes of a frame: their names, debug labels and times.
#pragma once

#include "render/inspect.h"

#include <glad/gl.h>

// Set the first two members and leave the rest zeroed.
typedef struct {
    Renderer *renderer;
    bool software; // such a driver's timer queries measure nothing useful, so wait for it instead

    FrameObserver observer;
    PassRecord *records; // stb_ds arrays; those past `count` are left from earlier frames
    struct PassTimer *timers;
    size_t count;
    bool open;
} PassLog;

void pass_log_free(PassLog *log);
// The observer may be NULL.
void pass_log_begin_frame(PassLog *log, const FrameObserver *observer);
// Ends the open pass, unless it has this name. The observer may change OpenGL's bindings.
void pass_log_enter(PassLog *log, const char *name);
void pass_log_leave(PassLog *log);
