#include "viewer/first_run.h"

#include "base/os.h"
#include "base/path.h"

static const char *seen_marker(Arena *arena) {
    const char *folder = os_state_folder(arena);
    return folder ? path_join(arena, folder, "help-seen") : NULL;
}

bool help_was_seen(void) {
    Arena arena = {0};
    const char *marker = seen_marker(&arena);
    bool seen = marker && os_file_info(marker).kind != FILE_MISSING;
    arena_free(&arena);
    return seen;
}

void help_note_seen(void) {
    Arena arena = {0};
    Diags *ignored = diags_create();
    const char *marker = seen_marker(&arena);
    if (marker && !help_was_seen())
        os_write_file(marker, STR(""), ignored);
    diags_destroy(ignored);
    arena_free(&arena);
}
