// The game's blocky clouds: one cell for each opaque pixel of a map.
#pragma once

#include "props/props.h"

void props_add_clouds(Batches *batches, const Frame *frame, const Image *map, bool flat);
