// The profile.* keys of shaders.properties.
#include "base/array.h"
#include "pack/contents.h"
#include "pack/scan.h"

enum { PROFILE_LIMIT = 256, PARENT_LIMIT = 16, DISABLED_LIMIT = 1024 };

typedef struct {
    Pack *pack;
    Diags *diags;
    const char *tokens[PROFILE_LIMIT];
    enum { UNREAD, READING, READ } progress[PROFILE_LIMIT];
    int report_count;
} Reader;

static void read_profile(Reader *reader, Profile *profile);

// `disabled` has each listed name: under itself while it is disabled, and under "" once it is enabled again.
static void switch_program(Profile *profile, Map *disabled, const char *name, bool enabled) {
    if (!map_get(disabled, str_from(name)))
        arrput(profile->disabled_programs, name);
    map_put(disabled, str_from(name), enabled ? "" : name);
}

static void drop_enabled_programs(Profile *profile, const Map *disabled) {
    size_t kept = 0;
    array_each (name, profile->disabled_programs)
        if (*(const char *)map_get(disabled, str_from(*name)))
            profile->disabled_programs[kept++] = *name;
    arrsetlen(profile->disabled_programs, kept);
}

static void inherit(Reader *reader, Profile *profile, Map *disabled, Str name) {
    array_each (parent, reader->pack->profiles) {
        if (!str_is(name, parent->name) || reader->progress[parent - reader->pack->profiles] == READING)
            continue;
        read_profile(reader, parent);
        for (size_t i = 0; i < arrlenu(reader->pack->options); i++)
            profile->values[i] = parent->values[i] ? parent->values[i] : profile->values[i];
        array_each (program, parent->disabled_programs)
            switch_program(profile, disabled, *program, false);
        return;
    }
    diag_warning(reader->diags, "profile-invalid", profile->place,
                 "profile %s builds on '%.*s', which does not exist or builds on it in turn", profile->name,
                 STR_ARG(name));
}

static void read_setting(Reader *reader, Profile *profile, Str token) {
    Arena *arena = &reader->pack->arena;
    Str name, value;
    if (!str_cut(token, '=', &name, &value) && !str_cut(token, ':', &name, &value))
        value = str_strip_prefix(&name, "!") ? STR("false") : STR("true");
    const Option *option = pack_find_option(reader->pack, name);
    bool is_truth = str_is(value, "true") || str_is(value, "false");
    if (!option && !may_report(&reader->report_count))
        return;
    if (!option)
        diag_lint(reader->diags, "profile-entry-unknown", profile->place, "'%.*s' in profile %s is not an option%s",
                  STR_ARG(name), profile->name, pack_option_hint(reader->pack, name, arena));
    else if (option->kind == OPTION_SWITCH ? is_truth : value.len > 0 && name.len + 1 < token.len)
        profile->values[option->index] = str_copy(arena, value);
    else
        diag_lint(reader->diags, "profile-entry-invalid", profile->place,
                  "'%.*s' in profile %s does not fit that option", STR_ARG(token), profile->name);
}

static void read_profile(Reader *reader, Profile *profile) {
    size_t index = profile - reader->pack->profiles;
    if (reader->progress[index] != UNREAD)
        return;
    reader->progress[index] = READING;
    Map disabled = {0};
    int parents = 0;
    for (Str rest = str_from(reader->tokens[index]), token; str_next_word(&rest, &token);) {
        bool enables = str_starts(token, "program.");
        parents += str_starts(token, "profile.");
        if (str_strip_prefix(&token, "profile."))
            inherit(reader, profile, &disabled, token);
        else if (str_strip_prefix(&token, enables ? "program." : "!program."))
            switch_program(profile, &disabled, str_copy(&reader->pack->arena, token), enables);
        else
            read_setting(reader, profile, token);
        if (parents > PARENT_LIMIT || arrlen(profile->disabled_programs) > DISABLED_LIMIT) {
            diag_warning(reader->diags, "profile-invalid", profile->place,
                         "profile %s is cut short: it names more than %d profiles or %d programs", profile->name,
                         PARENT_LIMIT, DISABLED_LIMIT);
            break;
        }
    }
    drop_enabled_programs(profile, &disabled);
    map_free(&disabled);
    reader->progress[index] = READ;
}

void pack_read_profiles(Pack *pack, Diags *diags) {
    Reader reader = {pack, .diags = diags};
    array_each (key, pack->menu_keys) {
        Str name = str_from(key->key);
        if (!str_strip_prefix(&name, "profile."))
            continue;
        Profile profile = {name.ptr, .place = {SHADERS_PROPERTIES, key->line}};
        if (arrlen(pack->profiles) == PROFILE_LIMIT) {
            diag_warning(diags, "profile-invalid", profile.place, "only the first %d profiles are read", PROFILE_LIMIT);
            break;
        }
        profile.values = ARENA_ARRAY(&pack->arena, const char *, arrlenu(pack->options) + 1);
        reader.tokens[arrlen(pack->profiles)] = key->value;
        arrput(pack->profiles, profile);
    }
    array_each (profile, pack->profiles)
        read_profile(&reader, profile);
}
