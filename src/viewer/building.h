// The world as the player meets it: its shapes, and the blocks that they break and place. Edits stay in memory.
#pragma once

#include "stage/stage.h"
#include "viewer/player/player.h"

enum { HOTBAR_SLOTS = 9 };

typedef struct {
    BlockState slots[HOTBAR_SLOTS];
    int chosen;
} Hotbar;

Hotbar hotbar_default(Blocks *blocks);
// Without the game's namespace.
const char *block_short_name(const Blocks *blocks, BlockState state);

// Follows the stage from one load to the next.
Space building_space(const StageParts *parts);
void building_break(const StageParts *parts, Hit hit);
// Turns the block to suit the face and the player. Returns false where it has no room.
bool building_place(const StageParts *parts, Hit hit, const Player *player, BlockState state);
