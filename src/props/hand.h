// The first-person hand: a bare arm, a block or a flat item, placed as in the game.
#pragma once

#include "props/figure.h"

// Keeps what was last held. Zeroed, nothing was.
typedef struct {
    Arena arena;
    const char *name;
    Figure arm;
    const Block *block;  // NULL for an item that is no block
    const char *texture; // NULL unless it is held flat
    Image image;
} Hand;

// Whether anything can be drawn for a value of Moment.hand.
bool hand_can_hold(const Blocks *blocks, Resources *resources, const char *name);
void hand_free(Hand *hand);
void props_add_hand(const PropScene *scene, Hand *hand, const char *data_folder, Diags *diags);
