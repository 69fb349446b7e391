// The table of keys, from which the help is drawn too.
#pragma once

#include "viewer/state.h"

typedef struct {
    const char *keys, *help; // a heading has no keys
    int key;                 // 0 for those that are held, or read elsewhere
    void (*act)(Viewer *viewer);
    bool repeats;
} KeyBinding;

// NULL past the last. The panels' keys are in their own table.
const KeyBinding *key_binding(size_t index);
