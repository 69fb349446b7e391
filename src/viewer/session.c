// A change that cannot be read is dropped. A pack that does not build is kept and watched, so that a fix is seen.
#include "viewer/session.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"

#include <math.h>

// Looking at the pack's files takes at most this share of the time, and happens at most this often.
static const double WATCH_SHARE = 0.02, WATCH_SECONDS = 0.025;

static void keep_pack(Session *session, Pack *pack) {
    if (pack != session->pack) {
        if (session->menu)
            menu_destroy(session->menu);
        pack_close(session->pack);
        session->menu = NULL;
        session->pack = pack;
    }
}

// Names the pack in one way, however it was found, so that names can be compared and saved.
static Pack *open_pack(Session *session, Settings *settings) {
    Pack *pack = session->pack;
    if (!pack || strcmp(settings->pack, session->settings.pack) != 0 || pack_is_stale(pack))
        pack = pack_open(settings->pack, stage_parts(session->stage)->data_folder, session->diags);
    if (pack)
        settings->pack = pack_full_name(pack, &settings->arena);
    return pack;
}

void session_begin(Session *session, const Settings *settings, Notices *notices) {
    *session = (Session){
        .diags = diags_create(),
        .fault = diags_create(),
        .notices = notices,
        .settings = settings_copy(settings),
        .other = settings_default(),
        .load_started = os_seconds(),
    };
    session->other.pack = strcmp(settings->pack, "none") == 0 ? "classic" : "none";
    session->stage = stage_begin(settings, session->diags);
}

Status session_attach(Session *session, GlContext *context) {
    session->pack = stage_attach(session->stage, context) ? open_pack(session, &session->settings) : NULL;
    text_append(&session->subject, path_name(session->settings.pack));
    return session->pack ? stage_load(session->stage, &session->settings) : STATUS_BAD_INPUT;
}

void session_close(Session *session) {
    keep_pack(session, NULL);
    stage_destroy(session->stage);
    settings_free(&session->settings);
    settings_free(&session->other);
    settings_free(&session->change.settings);
    text_free(&session->subject);
    diags_destroy(session->diags);
    diags_destroy(session->fault);
}

Settings *session_change(Session *session, ViewChange view) {
    if (!session->change.pending) {
        session->change.settings = settings_copy(&session->settings);
        session->change.pending = true;
        session->change.view = VIEW_KEPT;
    }
    session->change.view = view > session->change.view ? view : session->change.view;
    return &session->change.settings;
}

void session_set(Session *session, ViewChange view, const char *key, const char *value) {
    settings_set(session_change(session, view), key, value, (SettingOrigin){0}, session->diags);
}

void session_choose_pack(Session *session, const char *name) {
    Settings *settings = session_change(session, VIEW_KEPT);
    if (strcmp(name, settings->pack) == 0)
        return;
    settings_reset(settings, "set");
    settings_reset(settings, "profile");
    session_set(session, VIEW_KEPT, "pack", name);
}

void session_flip_pack(Session *session) {
    Arena arena = {0};
    session_choose_pack(session, session->other.pack);
    if (session->other.profile)
        session_set(session, VIEW_KEPT, "profile", session->other.profile);
    array_each (option, session->other.options)
        session_set(session, VIEW_KEPT, "set", arena_printf(&arena, "%s=%s", option->name, option->value));
    arena_free(&arena);
}

static void keep_settings(Session *session, Settings *settings) {
    if (strcmp(settings->pack, session->settings.pack) != 0) {
        settings_free(&session->other);
        session->other = session->settings;
    } else {
        settings_free(&session->settings);
    }
    session->settings = *settings;
    *settings = (Settings){0};
}

const char *session_pending_subject(const Session *session) {
    const Settings *from = &session->settings, *to = &session->change.settings;
    if (strcmp(from->pack, to->pack) != 0)
        return to->pack;
    if (to->scene && !str_is(str_from(from->scene), to->scene))
        return to->scene;
    if (!str_equal(str_from(from->world), str_from(to->world)))
        return to->world ? to->world : "the demo world";
    if (from->dimension != to->dimension)
        return dimension_name(to->dimension);
    if (arrlen(to->resources) < arrlen(from->resources))
        return "the resource packs";
    bool same_top = !arrlen(to->resources) ||
                    (arrlen(from->resources) && strcmp(arrlast(from->resources), arrlast(to->resources)) == 0);
    return same_top ? to->pack : arrlast(to->resources);
}

static void keep_fault(Session *session) {
    diags_clear(session->fault);
    for (size_t i = 0; i < diags_count(session->diags); i++)
        if (diags_at(session->diags, i)->severity == SEVERITY_ERROR)
            diags_add(session->fault, diags_at(session->diags, i));
    session->load_started = 0;
}

static bool load(Session *session, bool asked) {
    Settings *settings = &session->change.settings;
    double started = os_seconds();
    bool was_unreadable = session->unreadable;
    diags_clear(session->diags);
    session->diags_shown = 0;
    Pack *pack = open_pack(session, settings);
    Status status = pack ? stage_load(session->stage, settings) : STATUS_BAD_INPUT;
    if (asked && status == STATUS_BAD_INPUT) {
        if (pack != session->pack)
            pack_close(pack);
        return false;
    }
    // A move that a fault holds up is made when the fault is mended.
    session->view_due = session->change.view > session->view_due ? session->change.view : session->view_due;
    session->unreadable = !pack;
    keep_pack(session, pack ? pack : session->pack);
    session->subject.len = 0;
    text_append(&session->subject, path_name(session_pending_subject(session)));
    keep_settings(session, settings);
    if (status != STATUS_OK) {
        keep_fault(session);
        // A pack that has gone is looked for again and again, but missed only once.
        size_t first = was_unreadable && !pack ? diags_count(session->diags) : 0;
        session->diags_shown = notices_report(NULL, session->diags, first);
        return false;
    }
    diags_clear(session->fault);
    session->frozen = false;
    session->load_started = started;
    return true;
}

static bool has_pack_changed(Session *session) {
    double now = os_seconds();
    if (now < session->next_watch)
        return false;
    bool stale = pack_is_stale(session->pack);
    session->next_watch = now + fmax(WATCH_SECONDS, (os_seconds() - now) / WATCH_SHARE);
    return stale;
}

bool session_update(Session *session, ViewChange *view) {
    bool asked = session->change.pending;
    if (!asked && !has_pack_changed(session))
        return false;
    session_report(session);
    session_change(session, VIEW_KEPT);
    bool loaded = load(session, asked);
    settings_free(&session->change.settings);
    session->change.pending = false;
    *view = session->view_due;
    if (loaded)
        session->view_due = VIEW_KEPT;
    return loaded;
}

Status session_draw(Session *session, const Moment *moment, const FrameObserver *observer) {
    const Renderer *renderer = stage_parts(session->stage)->renderer;
    Status status = stage_draw(session->stage, moment, observer);
    if (status != STATUS_OK) {
        keep_fault(session);
        session->diags_shown = notices_report(NULL, session->diags, session->diags_shown);
        // The stage goes back to the pack before, if it can.
        session->frozen = stage_parts(session->stage)->renderer == renderer;
    }
    return status;
}

void session_report(Session *session) {
    session->diags_shown = notices_report(session->notices, session->diags, session->diags_shown);
}

void session_note_shown(Session *session) {
    if (session->load_started > 0)
        notices_say(session->notices, "Loaded %s in %.0f ms", session->subject.ptr,
                    1000 * (os_seconds() - session->load_started));
    session->load_started = 0;
}

const Menu *session_menu(Session *session) {
    if (!session->menu)
        session->menu = menu_create(session->pack, "en_us", session->diags);
    return session->menu;
}
