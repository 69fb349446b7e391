// The table of settings, and the life of a Settings.
#include "scene/settings_table.h"

#include "base/array.h"
#include "base/suggest.h"

#define AT(field) offsetof(Settings, field)

// clang-format off
static const SettingRow rows[] = {
    {{"pack", "PATH|NAME", "A folder or zip, a name in shaderpacks/, a built-in pack, or none (default: classic)"},
     SETTING_PACK, .offset = AT(pack)},
    {{"set", "NAME=VALUE", "A pack option; repeatable. Beats --profile, which beats the pack's settings file"},
     SETTING_OPTIONS, .offset = AT(options)},
    {{"profile", "NAME", "One of the pack's profiles"}, SETTING_NAME, .offset = AT(profile)},
    {{"world", "PATH", "A save, a region folder or file, or a schematic (default: the demo world)"},
     SETTING_PATH, .offset = AT(world)},
    {{"seed", "N", "The demo world's seed"},
     SETTING_NUMBERS, .numbers = {{NUMBER_INT64, AT(seed), 0, 0}}, .presence = AT(has_seed)},
    {{"resources", "PATH", "A resource pack or client jar over the built-in assets; repeatable, later wins"},
     SETTING_PATHS, .offset = AT(resources)},
    {{"scene", "NAME", "A named view of the demo world. It presets other settings; those given beside it win"},
     SETTING_NAME, .offset = AT(scene)},
    {{"dimension", "overworld|nether|end", "The dimension (default: overworld)"},
     SETTING_CHOICE, .offset = AT(dimension)},
    {{"pos", "X,Y,Z", "The eye (default: a good view of the world)"},
     SETTING_NUMBERS, .separator = ',', .presence = AT(has_position),
     .numbers = {{NUMBER_DOUBLE, AT(pose.eye.x), -WORLD_EDGE, WORLD_EDGE},
                 {NUMBER_DOUBLE, AT(pose.eye.y), -SETTINGS_HEIGHT_LIMIT, SETTINGS_HEIGHT_LIMIT},
                 {NUMBER_DOUBLE, AT(pose.eye.z), -WORLD_EDGE, WORLD_EDGE}}},
    {{"look", "YAW,PITCH", "Degrees as in the game: yaw 0 faces +Z and 90 faces -X; positive pitch looks down"},
     SETTING_NUMBERS, .separator = ',', .presence = AT(has_look),
     .numbers = {{NUMBER_FLOAT, AT(pose.yaw), -1000000, 1000000}, {NUMBER_FLOAT, AT(pose.pitch), -90, 90}}},
    {{"fov", "DEGREES", "The vertical field of view (default: 70)"},
     SETTING_NUMBERS, .numbers = {{NUMBER_FLOAT, AT(fov), 1, 170}}},
    {{"time", "TICKS", "0 is sunrise, 6000 noon and 18000 midnight; past 24000 it counts days (default: 6000)"},
     SETTING_NUMBERS, .numbers = {{NUMBER_INT64, AT(time), 0, INT32_MAX}}},
    {{"weather", "clear|rain|thunder", "The weather (default: clear)"}, SETTING_CHOICE, .offset = AT(weather)},
    {{"hand", "ITEM|empty|none", "What the hand holds (default: none in shots, empty in the window)"},
     SETTING_NAME, .offset = AT(hand)},
    {{"size", "WxH", "The picture's size in pixels (default: 1280x720)"},
     SETTING_NUMBERS, .separator = 'x', .numbers = {{NUMBER_INT, AT(width), 1, 8192}, {NUMBER_INT, AT(height), 1, 8192}}},
    {{"distance", "CHUNKS", "How far to draw (default: 8 in shots, 12 in the window)"},
     SETTING_NUMBERS, .numbers = {{NUMBER_INT, AT(distance), 1, 64}}},
    {{"define", "NAME[=VALUE]", "Set a standard macro, such as MC_VERSION or MC_OS_MAC; repeatable"},
     SETTING_DEFINE, .offset = AT(macros)},
    {{"undefine", "NAME", "Remove a standard macro, such as IS_IRIS; repeatable"},
     SETTING_UNDEFINE, .offset = AT(macros)},
    {{"no-shortcuts", NULL, "Draw everything every frame: no culling, merging or reuse"},
     SETTING_SWITCH, .offset = AT(no_shortcuts)},
    {{"relight", NULL, "Ignore the light stored in a save, and work it out again"},
     SETTING_SWITCH, .offset = AT(relight)},
    {{"frames", "N", "How many frames to render (default for a shot: 1, or a warm-up if the pack keeps history)"},
     SETTING_NUMBERS, .numbers = {{NUMBER_INT, AT(frames), 1, 100000}}},
};
// clang-format on
_Static_assert(COUNT_OF(rows) <= 32, "Settings.given has a bit for each row");

const SettingRow *setting_row(size_t index) {
    return index < COUNT_OF(rows) ? &rows[index] : NULL;
}

const SettingInfo *settings_info(size_t index) {
    return index < COUNT_OF(rows) ? &rows[index].info : NULL;
}

bool settings_is_repeatable(size_t index) {
    SettingKind kind = rows[index].kind;
    return kind == SETTING_PATHS || kind == SETTING_OPTIONS || kind == SETTING_DEFINE || kind == SETTING_UNDEFINE;
}

static size_t setting_number_size(const SettingNumber *number) {
    return number->type == NUMBER_INT64 || number->type == NUMBER_DOUBLE ? 8 : 4;
}

static const SettingRow *find_row(const char *key) {
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (strcmp(rows[i].info.key, key) == 0)
            return &rows[i];
    return NULL;
}

static uint32_t row_bit(const SettingRow *row) {
    return row ? UINT32_C(1) << (row - rows) : 0;
}

Settings settings_default(void) {
    return (Settings){
        .pack = "classic", .fov = 70, .time = 6000, .hand = "none", .width = 1280, .height = 720, .distance = 8};
}

static Assignment *copy_assignments(Arena *arena, const Assignment *assignments) {
    Assignment *copy = NULL;
    array_each (each, assignments)
        arrput(copy, ((Assignment){string_copy(arena, each->name), string_copy(arena, each->value)}));
    return copy;
}

Settings settings_copy(const Settings *settings) {
    Settings copy = *settings;
    copy.arena = (Arena){0};
    const char **texts[] = {&copy.pack, &copy.profile, &copy.world, &copy.scene, &copy.hand};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = string_copy(&copy.arena, *texts[i]);
    copy.options = copy_assignments(&copy.arena, settings->options);
    copy.macros = copy_assignments(&copy.arena, settings->macros);
    copy.resources = NULL;
    array_each (path, settings->resources)
        arrput(copy.resources, string_copy(&copy.arena, *path));
    return copy;
}

void settings_free(Settings *settings) {
    arrfree(settings->options);
    arrfree(settings->macros);
    arrfree(settings->resources);
    arena_free(&settings->arena);
    *settings = settings_default();
}

static void report_unknown(const char *key, Place place, Diags *diags) {
    Arena arena = {0};
    Suggestion nearest = {.wanted = str_from(key)};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        suggestion_offer(&nearest, rows[i].info.key);
    diag_error(diags, "setting-unknown", place, "there is no setting '%s'%s", key,
               suggestion_hint(&nearest, "", &arena));
    arena_free(&arena);
}

bool settings_set(Settings *settings, const char *key, const char *value, SettingOrigin origin, Diags *diags) {
    const SettingRow *row = find_row(key);
    if (!row) {
        report_unknown(key, origin.place, diags);
        return false;
    }
    Text expected = {0};
    bool parsed = setting_parse(row, settings, str_from(value), origin.folder, &expected);
    if (parsed) {
        settings->given |= row_bit(row);
        if (row->presence)
            SETTING_FIELD(bool, settings, row->presence) = true;
    } else {
        diag_error(diags, "setting-invalid", origin.place, "%s%s takes %s, not '%s'", origin.place.file ? "" : "--",
                   key, expected.ptr, value ? value : "");
    }
    text_free(&expected);
    return parsed;
}

bool settings_is_given(const Settings *settings, const char *key) {
    return (settings->given & row_bit(find_row(key))) != 0;
}

void settings_reset(Settings *settings, const char *key) {
    static const size_t field_sizes[SETTING_KIND_COUNT] = {
        [SETTING_NAME] = sizeof(char *), [SETTING_PATH] = sizeof(char *), [SETTING_PACK] = sizeof(char *),
        [SETTING_CHOICE] = sizeof(int),  [SETTING_SWITCH] = sizeof(bool),
    };
    const SettingRow *row = find_row(key);
    const Settings defaults = settings_default();
    if (!row)
        return;
    settings->given &= ~row_bit(row);
    if (row->presence)
        SETTING_FIELD(bool, settings, row->presence) = false;
    for (const SettingNumber *number = row->numbers; number < row->numbers + setting_number_count(row); number++)
        memcpy((char *)settings + number->offset, (const char *)&defaults + number->offset,
               setting_number_size(number));
    if (field_sizes[row->kind])
        memcpy((char *)settings + row->offset, (const char *)&defaults + row->offset, field_sizes[row->kind]);
    else if (row->kind == SETTING_PATHS)
        arrfree(SETTING_FIELD(const char **, settings, row->offset));
    else if (row->kind != SETTING_NUMBERS)
        arrfree(SETTING_FIELD(Assignment *, settings, row->offset));
}

const char *dimension_name(Dimension dimension) {
    static const char *const names[] = {"overworld", "nether", "end"};
    return names[dimension];
}

const char *weather_name(Weather weather) {
    static const char *const names[] = {"clear", "rain", "thunder"};
    return names[weather];
}
