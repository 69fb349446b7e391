// What level.dat says about where to start.
#pragma once

#include "base/geometry.h"
#include "formats/store.h"

typedef struct {
    bool has_player, has_spawn; // in the dimension that was asked for
    Pose player;
    Cell spawn;
} LevelStart;

// A damaged level.dat gives neither, and the warning "level-damaged": the chunks do not depend on it.
LevelStart level_read_start(const Store *store, const char *save_folder, Dimension dimension, Diags *diags);
