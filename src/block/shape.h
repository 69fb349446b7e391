// Shapes that follow from a block's neighbours, for sources that do not store them.
#pragma once

#include "block/block.h"

// Joins up a fence, pane or wall, or turns a stair's corner, as the game would. Other blocks come back unchanged.
BlockState blocks_shape(const Blocks *blocks, BlockState state, const BlockState around[FACE_COUNT]);
// Whether blocks_shape could change this state.
bool blocks_has_shape(const Blocks *blocks, BlockState state);
