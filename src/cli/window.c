// voxshade [SETTINGS]: the window.
#include "cli/command.h"

#include "viewer/viewer.h"

static Status run(Invocation *call) {
    return viewer_run(&call->settings, call->diags);
}

const Command window_command = {
    .name = "",
    .summary = "Open a window on a voxel world, drawn through an OptiFine or Iris shader pack",
    .description = "Walk around, drop packs and worlds onto the window, and see each edit of a pack as it is saved. "
                   "H lists the keys.",
    .all_settings = true,
    .no_json = true,
    .run = run,
};
