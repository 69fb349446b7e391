// Tells a pack's real options from the macros that only look like them, such as `#define VERTEX`.
#include "check/checker.h"

#include "base/array.h"
#include "base/path.h"
#include "pack/menu.h"

#include <stdlib.h>

static void mark_menu_options(const Pack *pack, bool *marks) {
    Diags *ignored = diags_create();
    Menu *menu = menu_create(pack, "en_us", ignored);
    const MenuScreen **screens = NULL;
    Map seen = {0};
    arrput(screens, menu_main_screen(menu));
    while (arrlen(screens) > 0) {
        const MenuScreen *screen = arrpop(screens);
        array_each (entry, screen->entries) {
            if (entry->kind == MENU_OPTION)
                marks[entry->option->index] = true;
            if (entry->kind == MENU_SCREEN && !map_get(&seen, str_from(entry->screen->name))) {
                map_put(&seen, str_from(entry->screen->name), entry->screen);
                arrput(screens, entry->screen);
            }
        }
    }
    map_free(&seen);
    arrfree(screens);
    menu_destroy(menu);
    diags_destroy(ignored);
}

// A switch that is on in several program files, none with code of its own, tells a shared file which one includes it.
static bool selects_program(const Option *option, const Map *sources) {
    array_each (place, option->places)
        if (!is_program_file_name(path_name(place->file)) ||
            glsl_source_has_code(map_get(sources, str_from(place->file))))
            return false;
    return arrlen(option->places) > 1;
}

// A settings file can change any option, on a menu or not, but nobody is meant to switch these off.
static bool is_plumbing(const Option *option, bool offered, const Map *sources) {
    if (option->kind != OPTION_SWITCH || strcmp(option->default_value, "true") != 0)
        return false;
    array_each (place, option->places)
        if (!offered && glsl_source_defines_plumbing(map_get(sources, str_from(place->file)), place->line))
            return true;
    return selects_program(option, sources);
}

const Option **list_public_options(const Pack *pack, const char ***left_out) {
    size_t option_count, profile_count;
    const Option *options = pack_options(pack, &option_count);
    const Profile *profiles = pack_profiles(pack, &profile_count);
    bool *offered = MEM_ARRAY(bool, option_count);
    mark_menu_options(pack, offered);
    Map sources = {0};
    array_each (source, pack_sources(pack))
        map_put(&sources, str_from(glsl_source_path(*source)), *source);

    const Option **list = NULL;
    for (size_t i = 0; i < option_count; i++) {
        for (size_t p = 0; p < profile_count; p++)
            offered[i] |= profiles[p].values[i] != NULL;
        if (is_plumbing(&options[i], offered[i], &sources))
            arrput(*left_out, options[i].name);
        else
            arrput(list, &options[i]);
    }
    map_free(&sources);
    free(offered);
    return list;
}
