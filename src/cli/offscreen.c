// Opens a headless context and a stage on it.
#include "cli/offscreen.h"

Status offscreen_open(Invocation *call, Offscreen *out) {
    *out = (Offscreen){0};
    // The stage would do this too, but a misspelt scene is the user's fault even on a machine with no OpenGL.
    if (!settings_apply_scene(&call->settings, call->data_folder, call->diags))
        return STATUS_BAD_INPUT;
    gl_context_prepare(true);
    out->stage = stage_begin(&call->settings, call->diags);
    out->context = gl_context_headless(call->diags);
    if (!out->context)
        return STATUS_UNSUPPORTED;
    const Caps *caps = gl_context_caps(out->context);
    cli_result(call, "renderer", json_from_text(caps->renderer));
    cli_result(call, "gl_version", json_from_text(caps->version));
    return stage_attach(out->stage, out->context) ? stage_load(out->stage, &call->settings) : STATUS_BAD_INPUT;
}

void offscreen_close(Offscreen *offscreen) {
    if (offscreen->stage)
        stage_destroy(offscreen->stage);
    if (offscreen->context)
        gl_context_destroy(offscreen->context);
}
