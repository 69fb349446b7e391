// What both keys and panels can do.
#pragma once

#include "viewer/state.h"

void action_open_panel(Viewer *viewer, Panel panel);
void action_choose_pack(Viewer *viewer, const char *name);
void action_remove_resources(Viewer *viewer, const char *path);
void action_hold(Viewer *viewer, const char *item);
void action_choose_slot(Viewer *viewer, int slot);
void action_go_to_scene(Viewer *viewer, const char *scene);
void action_go_to_dimension(Viewer *viewer, Dimension dimension);
void action_click_in_world(Viewer *viewer, int button);
// A pack, a resource pack, a save or a schematic was dropped onto the window.
void action_drop(Viewer *viewer, const char *path);
