// Small worlds for tests.
#pragma once

#include "base/geometry.h"
#include "support/test.h"

// A box of one block state, corners included.
typedef struct {
    const char *state;
    Cell low, high;
} Fill;

// Writes a Sponge schematic just large enough for the fills, later ones winning. They end at a NULL state.
const char *scratch_schematic(Scratch *scratch, const char *name, const Fill *fills);
