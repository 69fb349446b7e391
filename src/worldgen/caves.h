// The overworld's underground.
#pragma once

#include "worldgen/realm.h"

// Digs the wild tunnels and the layout's caves, and adds lava, ores and what hangs from the roof.
void caves_dig(Plot *plot);
