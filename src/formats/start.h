// Where a visit to a save begins.
#pragma once

#include "formats/layout.h"

// Sets the source's start and bottom: at the player, else at the spawn, else where the chunks hold most.
// False if no blocks were found.
bool start_choose(Store *store, const Layout *layout, const Blocks *blocks, ChunkSource *source, Diags *diags);
