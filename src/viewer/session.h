// What the window has loaded: it takes changes of settings, watches the pack's files and keeps track of faults.
#pragma once

#include "pack/menu.h"
#include "stage/stage.h"
#include "viewer/notices.h"

// How much of the view a change replaces with what the settings say.
typedef enum { VIEW_KEPT, VIEW_POSE, VIEW_WHOLE } ViewChange;

typedef struct {
    Stage *stage;
    Diags *diags;
    Notices *notices;
    Settings settings; // as last asked for; the stage is behind them while there is a fault
    Settings other;    // holds the pack to flip to
    // Our own reading of the pack, because the stage keeps none of a pack that does not build.
    Pack *pack;
    Menu *menu; // made when first asked for

    Diags *fault; // why the pack does not build; empty while it does
    bool frozen;  // no frame can be drawn until the next load

    struct {
        bool pending;
        Settings settings;
        ViewChange view;
    } change;

    ViewChange view_due;
    bool unreadable;
    size_t diags_shown;
    double next_watch;
    double load_started; // 0 once the load has drawn a frame
    Text subject;        // of that load
} Session;

// Starts to load what needs no context.
void session_begin(Session *session, const Settings *settings, Notices *notices);
// Loads the rest. Close it even after a failure, whose cause is in session->diags.
Status session_attach(Session *session, GlContext *context);
void session_close(Session *session);

// The settings that the next session_update loads, for the caller to alter.
Settings *session_change(Session *session, ViewChange view);
// Alters one of them.
void session_set(Session *session, ViewChange view, const char *key, const char *value);
// The pack takes its saved options; the one before it can be flipped back to.
void session_choose_pack(Session *session, const char *name);
void session_flip_pack(Session *session);

// The path or name of what the pending change brings: a world, a scene, a resource pack, or else the pack.
const char *session_pending_subject(const Session *session);
// Loads a pending change, or the pack again if its files have changed. Returns whether the stage has changed.
bool session_update(Session *session, ViewChange *view);
// After a failure the last good picture stays, and `fault` says why.
Status session_draw(Session *session, const Moment *moment, const FrameObserver *observer);
// Reports what has been met since the last call.
void session_report(Session *session);
// Call when a drawn frame has reached the screen: the first after a load says how long that took.
void session_note_shown(Session *session);

const Menu *session_menu(Session *session);
