// The lines around the block that the player points at.
#pragma once

#include "props/scene.h"

// Each quad is a strip: the start twice, then the end twice, with the line's direction for a normal. That is what a
// pack expects if it widens lines itself; for any other the pairs are moved apart here.
void props_add_outline(const PropScene *scene);
