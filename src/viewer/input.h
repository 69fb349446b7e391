// Routes each event to the overlay, a key's action or the world.
#pragma once

#include "viewer/state.h"

// Acts on the queued events, up to the first that the overlay or a load must see to. Returns the overlay's share.
UiInput input_dispatch(Viewer *viewer);
// Reads the keys that are held.
Controls input_controls(Viewer *viewer, double seconds, int *scrub);
