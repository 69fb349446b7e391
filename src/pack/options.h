// A pack's options and profiles, and the values that they take.
#pragma once

#include "pack/pack.h"

typedef struct {
    const char *name;
    enum { OPTION_SWITCH, OPTION_VALUE } kind;
    const char *default_value;
    const char **values; // stb_ds array that holds the default; "false" and "true" for a switch
    const char *comment; // from the defining line, without the list; may be empty
    Place *places;       // stb_ds array of the defining lines
    size_t index;        // in pack_options()
} Option;

typedef struct {
    const char *name;
    const char **values;            // by Option.index; NULL for an option that it leaves alone
    const char **disabled_programs; // stb_ds array
    Place place;
} Profile;

// Both are in the order in which the pack defines them.
const Option *pack_options(const Pack *pack, size_t *count);
const Profile *pack_profiles(const Pack *pack, size_t *count);
// NULL if there is none.
const Option *pack_find_option(const Pack *pack, Str name);

typedef struct {
    const char **values;    // by Option.index; points into the pack and the settings
    const Profile *profile; // the most specific one that the values match, or NULL
} OptionValues;

// The defaults, then the settings file, then the settings' profile, then their options. The list is in the arena.
// Reports "option-unknown", "option-invalid" or "profile-unknown" and returns false.
bool pack_option_values(const Pack *pack, const Settings *settings, Arena *arena, Diags *diags, OptionValues *out);

// "<pack>.txt" beside the pack; for a built-in pack, in shaderpacks/. It need not exist.
const char *pack_settings_path(const Pack *pack);
// Writes the values that differ from their defaults there. Lines that set no option of the pack are kept.
bool pack_save_settings(const Pack *pack, const OptionValues *values, Diags *diags);
