// Picks the entries of a blockstate file that apply to one state.
#pragma once

#include "base/json_read.h"
#include "block/block.h"

typedef struct {
    BlockProperty list[BLOCK_PROPERTY_LIMIT];
    int count;
} StateProperties;

// A multipart "when". NULL always holds.
bool blockstate_condition_holds(const json_t *condition, const StateProperties *properties);
// Appends each applying part, a model reference or a list of them, to an stb_ds array.
// False if the file does not speak of this state.
bool blockstate_select(const json_t *blockstate, const StateProperties *properties, const json_t ***parts);
