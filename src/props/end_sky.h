// The End's sky: a dim, tiled box around the eye.
#pragma once

#include "props/scene.h"

void props_add_end_sky(const PropScene *scene);
