// What a picture shows. One table drives the flags, the help, a suite's keys and "save this view".
#pragma once

#include "base/diag.h"
#include "base/geometry.h"

typedef enum { WEATHER_CLEAR, WEATHER_RAIN, WEATHER_THUNDER } Weather;

// How far above and below y = 0 the eye may be.
enum { SETTINGS_HEIGHT_LIMIT = 20000 };

// A pack option or a macro. A NULL value undefines a macro.
typedef struct {
    const char *name, *value;
} Assignment;

// Owns its strings and arrays.
typedef struct {
    Arena arena;
    uint32_t given; // a bit for each row of the table that was set

    const char *pack, *profile;
    Assignment *options, *macros; // stb_ds arrays; later entries win
    const char *world;            // NULL for the demo
    const char **resources;       // stb_ds array
    const char *scene;
    bool has_seed;
    int64_t seed;
    Dimension dimension;
    bool has_position, has_look; // the world's own start fills in what is missing
    Pose pose;
    float fov;
    int64_t time;
    Weather weather;
    const char *hand; // an item, "empty" or "none"
    int width, height;
    int distance; // chunks
    int frames;   // 0 lets the pack decide
    bool no_shortcuts, relight;
    bool inspects_shadows; // no flag: a shadow buffer will be read back, so it is drawn whole even if the pack ignores
                           // it
} Settings;

// The defaults of a shot.
Settings settings_default(void);
Settings settings_copy(const Settings *settings);
void settings_free(Settings *settings);

// Where a value was written. Relative paths start at `folder`, or at the working directory if that is NULL.
typedef struct {
    Place place;
    const char *folder;
} SettingOrigin;

// Sets one key ("pos", "no-shortcuts") from its text. Reports "setting-unknown" or "setting-invalid".
bool settings_set(Settings *settings, const char *key, const char *value, SettingOrigin origin, Diags *diags);
// Fills in what the named scene presets and was not given. Does nothing without a scene. Reports "scene-unknown".
bool settings_apply_scene(Settings *settings, const char *data_folder, Diags *diags);
// The demo's scenes in the order of their file, as an stb_ds array.
const char **settings_scene_names(const char *data_folder, Arena *arena, Diags *diags);

bool settings_is_given(const Settings *settings, const char *key);
// Back to the default, as if it had never been given. This also empties a repeatable key.
void settings_reset(Settings *settings, const char *key);

typedef struct {
    const char *key;
    const char *value; // how the help names it: "X,Y,Z", "clear|rain|thunder". NULL for a switch
    const char *help;
} SettingInfo;

// The rows of the table; NULL past the last.
const SettingInfo *settings_info(size_t index);

// Whether a second value of the row adds to the first.
bool settings_is_repeatable(size_t index);

// Both write settings whose scene has been applied, and leave the scene's name out.
// Appends "PREFIXkey = value" lines for a suite in `folder`. Defaults are written too, to beat the suite's own.
void settings_write_suite(const Settings *settings, const char *prefix, const char *folder, Text *out);
// Appends " --key value" for all that is not a default, quoted for a POSIX shell.
void settings_write_flags(const Settings *settings, Text *out);

// As the flags spell them.
const char *dimension_name(Dimension dimension);
const char *weather_name(Weather weather);
