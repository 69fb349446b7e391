// The overworld's sky: horizon, dome, sunrise, sun, moon, stars and the dark below.
#pragma once

#include "props/props.h"

void props_add_sky(Batches *batches, const Frame *frame, const PropChoices *choices);
