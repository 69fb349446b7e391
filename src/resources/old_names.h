// Today's names for the files of resource packs that were made for earlier games.
#pragma once

#include "block/block.h"

// For a name such as "minecraft:textures/blocks/planks_oak.png". NULL if it has not changed.
const char *current_file_name(Arena *arena, const Blocks *blocks, const char *name);
// For a model or texture id from 1.13 on, such as "block/grass". NULL if it has not changed.
const char *current_block_id(Str id);
