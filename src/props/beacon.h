// The beam of a beacon that stands on its base under an open sky. Stained glass colours it.
#pragma once

#include "props/scene.h"

void props_add_beam(const PropScene *scene, Cell beacon);
