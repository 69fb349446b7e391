#include "render/pass_log.h"

#include "base/array.h"
#include "base/os.h"

typedef struct PassTimer {
    GLuint query;
    bool running, awaited;
    double started;
} PassTimer;

void pass_log_free(PassLog *log) {
    array_each (timer, log->timers)
        glDeleteQueries(1, &timer->query);
    arrfree(log->timers);
    arrfree(log->records);
}

void pass_log_begin_frame(PassLog *log, const FrameObserver *observer) {
    log->observer = observer ? *observer : (FrameObserver){0};
    log->count = 0;
}

// A query is read frames later, when it is ready, and is not started again until then.
static void start_query(PassTimer *timer, PassRecord *record) {
    GLint ready = !timer->awaited;
    if (timer->awaited)
        glGetQueryObjectiv(timer->query, GL_QUERY_RESULT_AVAILABLE, &ready);
    if (!ready)
        return;
    if (timer->awaited) {
        GLuint64 nanoseconds;
        glGetQueryObjectui64v(timer->query, GL_QUERY_RESULT, &nanoseconds);
        record->ms = (double)nanoseconds * 1e-6;
    }
    if (!timer->query)
        glGenQueries(1, &timer->query);
    glBeginQuery(GL_TIME_ELAPSED, timer->query);
    timer->running = timer->awaited = true;
}

static double seconds_when_idle(void) {
    glFinish();
    return os_seconds();
}

void pass_log_enter(PassLog *log, const char *name) {
    if (log->open && strcmp(log->records[log->count - 1].name, name) == 0)
        return;
    pass_log_leave(log);
    if (log->count == arrlenu(log->records)) {
        arrput(log->records, (PassRecord){0});
        arrput(log->timers, (PassTimer){0});
    }
    PassRecord *record = &log->records[log->count];
    PassTimer *timer = &log->timers[log->count++];
    record->name = name;
    log->open = true;
    if (GLAD_GL_KHR_debug)
        glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, name);
    if (log->observer.timed && log->software)
        timer->started = seconds_when_idle();
    else if (log->observer.timed)
        start_query(timer, record);
}

void pass_log_leave(PassLog *log) {
    if (!log->open)
        return;
    PassRecord *record = &log->records[log->count - 1];
    PassTimer *timer = &log->timers[log->count - 1];
    if (timer->running)
        glEndQuery(GL_TIME_ELAPSED);
    if (log->observer.timed && log->software)
        record->ms = 1000 * (seconds_when_idle() - timer->started);
    if (GLAD_GL_KHR_debug)
        glPopDebugGroup();
    log->open = timer->running = false;
    if (log->observer.after_pass)
        log->observer.after_pass(log->observer.context, log->renderer, record->name);
}
