// The table of keys, from which the help is drawn too.
#pragma once

#include "viewer/state.h"

typedef struct {
    const char *keys, *help; // a heading has no keys
    int key;                 // 0 for those that are held, or read elsewhere
    void (*act)(Viewer *viewer);
    bool repeats;
} KeyBinding;

// NULL past the last.
const KeyBinding *key_binding(size_t index);

typedef struct {
    const char *title;
    int key; // GLFW's codes for letters are their capitals
} PanelKey;

// From PANEL_PACKS on.
PanelKey panel_key(Panel panel);
