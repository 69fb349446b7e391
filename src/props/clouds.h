// The game's blocky clouds: one cell for each opaque pixel of a map.
#pragma once

#include "props/scene.h"

void props_add_clouds(const PropScene *scene, const Image *map);
