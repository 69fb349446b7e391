// The game draws the sky first and the terrain over it. Drawn afterwards, at the far plane, it is shaded only where it
// shows.
#pragma once

#include "pack/plan.h"

// Whether the plan proves that the two orders give the same buffers.
bool sky_can_follow_terrain(const Plan *plan);
