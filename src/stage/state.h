// The inside of a stage, for this module alone.
#pragma once

#include "stage/look.h"
#include "stage/stage.h"

struct Stage {
    GlContext *context;
    Diags *diags;
    Arena arena;
    Settings settings;
    StageParts parts;
    JobGroup beginning; // has the stage to itself, from stage_begin until stage_attach

    uint64_t resources_key, world_key; // of the settings that each was made from
    Materials *materials;
    Props *props;
    ProgramCache programs;
    // The one before is kept: it takes over if the new one fails to draw, and lends it the programs that are unchanged.
    Look look, previous_look;
    bool shows_preview;
};

// Goes back to the look that last drew, if the current one never has.
void stage_abandon_look(Stage *stage);
