// The values that options take: from the settings file, a profile and the user.
#include "base/array.h"
#include "base/os.h"
#include "base/suggest.h"
#include "pack/contents.h"
#include "pack/scan.h"

const Option *pack_options(const Pack *pack, size_t *count) {
    *count = arrlenu(pack->options);
    return pack->options;
}

const Profile *pack_profiles(const Pack *pack, size_t *count) {
    *count = arrlenu(pack->profiles);
    return pack->profiles;
}

const Option *pack_find_option(const Pack *pack, Str name) {
    return map_get(&pack->option_by_name, name);
}

const char *pack_settings_path(const Pack *pack) {
    return pack->settings_path;
}

const char *pack_option_hint(const Pack *pack, Str name, Arena *arena) {
    const Place *clash = map_get(&pack->ambiguous_options, name);
    if (clash)
        return arena_printf(arena, ", because %s:%d gives it a second, different default", clash->file, clash->line);
    Suggestion suggestion = {.wanted = name};
    array_each (option, pack->options)
        suggestion_offer(&suggestion, option->name);
    return suggestion_hint(&suggestion, "", arena);
}

// The spelling that goes into the source, or NULL. As in the game, a value need not be in the option's list.
static const char *accepted_value(const Option *option, const char *value) {
    bool on;
    if (option->kind == OPTION_SWITCH)
        return !parse_bool(str_from(value), &on) ? NULL : on ? "true" : "false";
    return value && *value && !strpbrk(value, "\r\n\\;") && !strstr(value, "//") && !strstr(value, "/*") ? value : NULL;
}

typedef struct {
    const Pack *pack;
    Arena *arena;
    Diags *diags;
    const char **values;
    int report_count;
} Chooser;

// The settings file outlives options and may be stale, so its faults are not errors.
static bool assign(Chooser *chooser, Assignment assignment, Place place) {
    const Option *option = pack_find_option(chooser->pack, str_from(assignment.name));
    const char *value = option ? accepted_value(option, assignment.value) : NULL;
    if (value)
        chooser->values[option->index] = value;
    else if (option)
        diag_report(chooser->diags, place.file ? SEVERITY_WARNING : SEVERITY_ERROR, "option-invalid", place,
                    "'%s' is not a value for %s, which takes %s", assignment.value ? assignment.value : "",
                    option->name, option->kind == OPTION_SWITCH ? "true or false" : "a number or a word");
    else if (!place.file || may_report(&chooser->report_count))
        diag_report(chooser->diags, place.file ? SEVERITY_LINT : SEVERITY_ERROR, "option-unknown", place,
                    "the pack has no option '%s'%s", assignment.name,
                    pack_option_hint(chooser->pack, str_from(assignment.name), chooser->arena));
    return value;
}

static const Profile *apply_profile(const Chooser *chooser, const char *name) {
    Suggestion suggestion = {.wanted = str_from(name)};
    Text names = {0};
    const Profile *found = NULL;
    array_each (profile, chooser->pack->profiles) {
        found = strcmp(profile->name, name) == 0 ? profile : found;
        suggestion_offer(&suggestion, profile->name);
        text_printf(&names, "%s%s", names.len ? ", " : "", profile->name);
    }
    for (size_t i = 0; found && i < arrlenu(chooser->pack->options); i++)
        chooser->values[i] = found->values[i] ? found->values[i] : chooser->values[i];
    if (!found)
        diag_error(chooser->diags, "profile-unknown", NOWHERE, "the pack has no profile '%s' (it has %s)%s", name,
                   names.len ? names.ptr : "none", suggestion_hint(&suggestion, "", chooser->arena));
    text_free(&names);
    return found;
}

// How many options the profile sets, or -1 if one of them has another value.
static int profile_fit(const Chooser *chooser, const Profile *profile) {
    int count = 0;
    for (size_t i = 0; i < arrlenu(chooser->pack->options); i++) {
        if (profile->values[i] && strcmp(profile->values[i], chooser->values[i]) != 0)
            return -1;
        count += profile->values[i] != NULL;
    }
    return count;
}

static const Profile *current_profile(const Chooser *chooser, const Profile *named) {
    if (named && profile_fit(chooser, named) >= 0)
        return named;
    const Profile *best = NULL;
    int best_fit = -1;
    array_each (profile, chooser->pack->profiles) {
        int fit = profile_fit(chooser, profile);
        if (fit > best_fit) {
            best = profile;
            best_fit = fit;
        }
    }
    return best;
}

bool pack_option_values(const Pack *pack, const Settings *settings, Arena *arena, Diags *diags, OptionValues *out) {
    Chooser chooser = {pack, arena, diags, .values = ARENA_ARRAY(arena, const char *, arrlenu(pack->options) + 1)};
    array_each (option, pack->options)
        chooser.values[option->index] = option->default_value;
    Property *saved = properties_parse(arena, pack->saved_settings);
    array_each (line, saved)
        assign(&chooser, (Assignment){line->key, line->value}, (Place){pack->settings_path, line->line});
    arrfree(saved);
    const Profile *named = settings->profile ? apply_profile(&chooser, settings->profile) : NULL;
    bool valid = named || !settings->profile;
    array_each (assignment, settings->options)
        valid &= assign(&chooser, *assignment, NOWHERE);
    *out = (OptionValues){chooser.values, current_profile(&chooser, named)};
    return valid;
}

static bool sets_an_option(const Pack *pack, Str line) {
    Arena arena = {0};
    Property *parsed = properties_parse(&arena, line);
    bool sets = parsed && pack_find_option(pack, str_from(parsed->key));
    arrfree(parsed);
    arena_free(&arena);
    return sets;
}

bool pack_save_settings(const Pack *pack, const OptionValues *values, Diags *diags) {
    Text old = {0}, text = {0};
    bool saved =
        os_file_info(pack->settings_path).kind == FILE_MISSING || os_read_file(pack->settings_path, &old, diags);
    for (Str rest = str_without_bom(text_str(&old)), line; str_next_line(&rest, &line);)
        if (!sets_an_option(pack, line))
            text_printf(&text, "%.*s\n", STR_ARG(line));
    array_each (option, pack->options) {
        if (strcmp(values->values[option->index], option->default_value) == 0)
            continue;
        text_printf(&text, "%s=", option->name);
        properties_escape(&text, str_from(values->values[option->index]));
        text_append_char(&text, '\n');
    }
    saved = saved && os_write_chosen_file(pack->settings_path, text_str(&text), diags);
    text_free(&old);
    text_free(&text);
    return saved;
}
