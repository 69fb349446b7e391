// Flames and smoke, the splashes of rain, and the Nether's ash. None has state: each follows from a cell and the clock.
#pragma once

#include "props/nearby.h"

void props_add_particles(const PropScene *scene, NearbyBlocks *emitters);
