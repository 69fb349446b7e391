// A pack's options menu: its screens and their wording.
#pragma once

#include "pack/options.h"

typedef struct MenuScreen MenuScreen;

typedef struct {
    enum { MENU_EMPTY, MENU_OPTION, MENU_SCREEN, MENU_PROFILE } kind;
    const Option *option;     // MENU_OPTION
    bool slider;              // MENU_OPTION
    const MenuScreen *screen; // MENU_SCREEN; screens may link in a circle
} MenuEntry;

struct MenuScreen {
    const char *name; // empty for the main screen
    int columns;
    MenuEntry *entries; // stb_ds array, row by row, with "*" expanded
};

typedef struct Menu Menu;

// `language` is as in "en_us", which also fills its gaps. The pack must outlive the menu. Entries that name no option
// or screen are left empty, and reported as the lint "menu-entry-unknown".
Menu *menu_create(const Pack *pack, const char *language, Diags *diags);
void menu_destroy(Menu *menu);
// Lists every option if the pack describes no menu.
const MenuScreen *menu_main_screen(const Menu *menu);

// UTF-8 without the game's colour codes. Where the pack gives none, a label is the name and a comment is empty.
typedef struct {
    const char *label, *comment;
} MenuWords;

MenuWords menu_option_words(const Menu *menu, const Option *option);
MenuWords menu_screen_words(const Menu *menu, const MenuScreen *screen);
// "Custom" for NULL.
MenuWords menu_profile_words(const Menu *menu, const Profile *profile);
// Appends a value as the menu shows it, with its prefix and suffix. Switches are "On" and "Off".
void menu_value_label(const Menu *menu, const Option *option, const char *value, Text *out);
