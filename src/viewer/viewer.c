#include "viewer/viewer.h"

Status viewer_run(const Settings *settings, Diags *diags) {
    (void)settings;
    diag_error(diags, "window-missing", NOWHERE, "this version has no window; use `voxshade shot`");
    return STATUS_BAD_INPUT;
}
