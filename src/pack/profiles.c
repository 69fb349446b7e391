// The profile.* keys of shaders.properties.
#include "base/array.h"
#include "pack/contents.h"

enum { PROFILE_LIMIT = 256 };

typedef struct {
    Pack *pack;
    Diags *diags;
    const char *tokens[PROFILE_LIMIT];
    enum { UNREAD, READING, READ } progress[PROFILE_LIMIT];
} Reader;

static void read_profile(Reader *reader, Profile *profile);

static void enable_program(Profile *profile, Str name) {
    for (ptrdiff_t i = arrlen(profile->disabled_programs) - 1; i >= 0; i--)
        if (str_is(name, profile->disabled_programs[i]))
            arrdel(profile->disabled_programs, i);
}

static void disable_program(Profile *profile, const char *name) {
    enable_program(profile, str_from(name)); // so that it is listed once
    arrput(profile->disabled_programs, name);
}

static void inherit(Reader *reader, Profile *profile, Str name) {
    array_each (parent, reader->pack->profiles) {
        if (!str_is(name, parent->name) || reader->progress[parent - reader->pack->profiles] == READING)
            continue;
        read_profile(reader, parent);
        for (size_t i = 0; i < arrlenu(reader->pack->options); i++)
            profile->values[i] = parent->values[i] ? parent->values[i] : profile->values[i];
        array_each (program, parent->disabled_programs)
            disable_program(profile, *program);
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
    for (Str rest = str_from(reader->tokens[index]), token; str_next_word(&rest, &token);) {
        if (str_strip_prefix(&token, "profile."))
            inherit(reader, profile, token);
        else if (str_strip_prefix(&token, "!program."))
            disable_program(profile, str_copy(&reader->pack->arena, token));
        else if (str_strip_prefix(&token, "program."))
            enable_program(profile, token);
        else
            read_setting(reader, profile, token);
    }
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
