// A view from outside that takes in a set of blocks.
#pragma once

#include "base/geometry.h"

// How far off an eye may stand and still see the middle at the usual view distance, and at the furthest.
enum { FRAMING_NEAR_REACH = 84, FRAMING_FAR_REACH = 400 };

// Looks down from the south-east, from just far enough for a 70-degree view to hold them all, but from no more than
// `reach` blocks away horizontally. `cells` is an stb_ds array that is not empty.
Pose framing_pose(const Cell *cells, double reach);
// The view distance in chunks at which none of them is in the fog.
int framing_distance(const Cell *cells, Point eye);
