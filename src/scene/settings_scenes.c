// The demo's named scenes: lines of "NAME.KEY = value" in assets/demo/scenes.properties.
#include "scene/settings.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "base/properties.h"
#include "base/suggest.h"

static const char scenes_file[] = "assets/demo/scenes.properties";

static Property *read_scenes(const char *data_folder, Arena *arena, Diags *diags) {
    Text text = {0};
    os_read_file(path_join(arena, data_folder, scenes_file), &text, diags);
    Property *properties = properties_parse(arena, text_str(&text));
    text_free(&text);
    return properties;
}

const char **settings_scene_names(const char *data_folder, Arena *arena, Diags *diags) {
    Property *properties = read_scenes(data_folder, arena, diags);
    const char **names = NULL;
    array_each (property, properties) {
        Str name, key;
        bool is_new = str_cut(str_from(property->key), '.', &name, &key);
        array_each (known, names)
            is_new = is_new && !str_is(name, *known);
        if (is_new)
            arrput(names, str_copy(arena, name));
    }
    arrfree(properties);
    return names;
}

static void report_unknown(const char *scene, const char *data_folder, Arena *arena, Diags *diags) {
    const char **names = settings_scene_names(data_folder, arena, diags);
    Suggestion nearest = {.wanted = str_from(scene)};
    const char *list = "; the scenes are";
    array_each (name, names) {
        suggestion_offer(&nearest, *name);
        list = arena_printf(arena, "%s%s %s", list, name == names ? "" : ",", *name);
    }
    diag_error(diags, "scene-unknown", NOWHERE, "there is no scene '%s'%s", scene,
               nearest.best ? suggestion_hint(&nearest, "", arena) : list);
    arrfree(names);
}

bool settings_apply_scene(Settings *settings, const char *data_folder, Diags *diags) {
    if (!settings->scene)
        return true;
    Arena arena = {0};
    Property *properties = read_scenes(data_folder, &arena, diags);
    const Settings before = *settings;
    bool found = false, valid = true;
    array_each (property, properties) {
        Str name, key;
        if (!str_cut(str_from(property->key), '.', &name, &key) || !str_is(name, before.scene))
            continue;
        found = true;
        SettingOrigin origin = {.place = {scenes_file, property->line}};
        if (!settings_is_given(&before, key.ptr))
            valid &= settings_set(settings, key.ptr, property->value, origin, diags);
    }
    if (!found)
        report_unknown(before.scene, data_folder, &arena, diags);
    arrfree(properties);
    arena_free(&arena);
    return found && valid;
}
