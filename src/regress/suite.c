#include "regress/suite.h"

#include "base/array.h"
#include "base/map.h"
#include "base/os.h"
#include "base/path.h"
#include "base/properties.h"
#include "base/suggest.h"
#include "base/utf8.h"
#include "pack/scan.h"

#include <stdlib.h>

#define CHECK_NAN "check-nan"

enum { COPIED_DEFAULTS_LIMIT = 16 << 20 };

typedef struct {
    Suite *suite;
    Diags *diags;
    Shot defaults;
    size_t defaults_size; // of their text, which every shot gets a copy of
    Map index_by_name;    // in lower case, because some file systems ignore case
} Reader;

bool is_shot_name(Str name) {
    uint32_t c;
    for (Str rest = name; utf8_next(&rest, &c);)
        if (c < ' ' || c == '/' || c == '\\' || c == UTF8_REPLACEMENT)
            return false;
    return name.len > 0 && name.len <= SHOT_NAME_LIMIT && name.ptr[0] != '.';
}

static bool is_known(Suggestion *nearest, const char *candidate) {
    suggestion_offer(nearest, candidate);
    return str_is(nearest->wanted, candidate);
}

// With no value, a shot's key takes back what the bare key gave it.
static bool apply_setting(const Reader *reader, Shot *shot, const char *key, const Property *property) {
    SettingOrigin origin = {{reader->suite->path, property->line}, reader->suite->folder};
    if (*property->value || !settings_is_given(&reader->defaults.settings, key))
        return settings_set(&shot->settings, key, property->value, origin, reader->diags);
    settings_reset(&shot->settings, key);
    return true;
}

static bool apply_key(const Reader *reader, Shot *shot, const char *key, const Property *property) {
    Place place = {reader->suite->path, property->line};
    Suggestion nearest = {.wanted = str_from(key)};
    for (size_t i = 0; settings_info(i); i++)
        if (is_known(&nearest, settings_info(i)->key))
            return apply_setting(reader, shot, key, property);
    bool is_limit = false;
    for (size_t i = 0; limits_key(i); i++)
        is_limit |= is_known(&nearest, limits_key(i));
    if (!is_limit && !is_known(&nearest, CHECK_NAN)) {
        const char *hint = suggestion_hint(&nearest, "", &reader->suite->arena);
        diag_error(reader->diags, "setting-unknown", place, "there is no key '%s'%s", key,
                   *hint || !strchr(key, '.') ? hint : "; a shot's keys are shot.<name>.<key>");
        return false;
    }
    const char *expected = is_limit ? limits_set(&shot->limits, key, property->value)
                           : parse_bool(str_from(property->value), &shot->check_nan) ? NULL
                                                                                     : "true or false";
    if (expected)
        diag_error(reader->diags, "setting-invalid", place, "%s takes %s, not '%s'", key, expected, property->value);
    return !expected;
}

static Shot *add_shot(Reader *reader, Str name, Str folded, int line) {
    Suite *suite = reader->suite;
    Shot shot = reader->defaults;
    shot.name = str_copy(&suite->arena, name);
    shot.index = arrlenu(suite->shots);
    shot.line = line;
    shot.settings = settings_copy(&reader->defaults.settings);
    arrput(suite->shots, shot);
    map_put(&reader->index_by_name, folded, arena_copy(&suite->arena, &shot.index, sizeof shot.index));
    return &arrlast(suite->shots);
}

static Shot *shot_named(Reader *reader, Str name, int line) {
    Suite *suite = reader->suite;
    Place place = {suite->path, line};
    Str folded = str_from(lower_case(&suite->arena, name));
    const size_t *index = map_get(&reader->index_by_name, folded);
    if (index && str_is(name, suite->shots[*index].name))
        return &suite->shots[*index];
    if (index)
        diag_error(reader->diags, "shot-name", place,
                   "'%.*s' and '%s' would share a baseline where file names ignore case", STR_ARG(name),
                   suite->shots[*index].name);
    else if (!is_shot_name(name))
        diag_error(reader->diags, "shot-name", place,
                   "expected shot.<name>.<key>, with a name that can be a file's: no slash, and no dot at its start");
    else if (arrlen(suite->shots) == SUITE_SHOT_LIMIT)
        diag_error(reader->diags, "suite-too-large", IN_FILE(suite->path), "more than %d shots", SUITE_SHOT_LIMIT);
    else if (arrlenu(suite->shots) * reader->defaults_size > COPIED_DEFAULTS_LIMIT)
        diag_error(reader->diags, "suite-too-large", IN_FILE(suite->path),
                   "the bare keys, repeated for every shot, come to more than %d MiB", COPIED_DEFAULTS_LIMIT >> 20);
    else
        return add_shot(reader, name, folded, line);
    return NULL;
}

static bool read_shot_key(Reader *reader, const Property *property) {
    const char *name = property->key + strlen("shot."), *dot = strrchr(name, '.');
    Shot *shot = shot_named(reader, (Str){name, dot ? dot - name : 0}, property->line);
    return shot && dot && apply_key(reader, shot, dot + 1, property);
}

// Bare keys hold for every shot, wherever in the file they stand.
static bool read_keys(Suite *suite, Str text, Diags *diags) {
    Reader reader = {suite, diags,
                     .defaults = {.settings = settings_default(), .limits = limits_default(), .check_nan = true}};
    Property *properties = properties_parse(&suite->arena, text);
    bool valid = true;
    array_each (property, properties) {
        if (str_starts(str_from(property->key), "shot."))
            continue;
        valid &= apply_key(&reader, &reader.defaults, property->key, property);
        reader.defaults_size += strlen(property->value);
    }
    array_each (property, properties)
        if (str_starts(str_from(property->key), "shot."))
            valid &= read_shot_key(&reader, property);
    arrfree(properties);
    map_free(&reader.index_by_name);
    settings_free(&reader.defaults.settings);
    return valid;
}

Suite *suite_parse(const char *path, Str text, Diags *diags) {
    Suite *suite = MEM_NEW(Suite);
    suite->path = str_copy(&suite->arena, str_from(path));
    suite->folder = path_folder(&suite->arena, suite->path);
    if (read_keys(suite, text, diags))
        return suite;
    suite_destroy(suite);
    return NULL;
}

Suite *suite_load(const char *path, Diags *diags) {
    Arena arena = {0};
    if (os_file_info(path).kind == FILE_FOLDER)
        path = path_join(&arena, path, SUITE_FILE_NAME);
    FileInfo info = os_file_info(path);
    Text text = {0};
    Suite *suite = NULL;
    if (info.kind == FILE_MISSING)
        diag_error(diags, "suite-missing", IN_FILE(path), "no such file; `voxshade init PACK` writes one");
    else if (info.size > SUITE_SIZE_LIMIT)
        diag_error(diags, "suite-too-large", IN_FILE(path), "larger than the limit of %d MiB", SUITE_SIZE_LIMIT >> 20);
    else if (os_read_file(path, &text, diags))
        suite = suite_parse(path, text_str(&text), diags);
    text_free(&text);
    arena_free(&arena);
    return suite;
}

void suite_destroy(Suite *suite) {
    if (!suite)
        return;
    array_each (shot, suite->shots)
        settings_free(&shot->settings);
    arrfree(suite->shots);
    arena_free(&suite->arena);
    free(suite);
}

const char *suite_file(const Suite *suite, const char *name, Arena *arena) {
    return path_join(arena, strcmp(suite->folder, ".") == 0 ? "" : suite->folder, name);
}

// Only the latest star is ever retried, so no pattern takes more than quadratic time.
static bool glob_matches(const char *glob, const char *name) {
    const char *star = NULL, *resume = NULL;
    while (*name) {
        if (*glob == '*') {
            star = ++glob;
            resume = name;
        } else if (*glob == *name || *glob == '?') {
            glob++;
            name++;
        } else if (star) {
            glob = star;
            name = ++resume;
        } else {
            return false;
        }
    }
    return glob[strspn(glob, "*")] == '\0';
}

static bool check_glob(const Suite *suite, const char *glob, Diags *diags) {
    Suggestion nearest = {.wanted = str_from(glob)};
    array_each (shot, suite->shots) {
        if (glob_matches(glob, shot->name))
            return true;
        suggestion_offer(&nearest, shot->name);
    }
    Arena arena = {0};
    diag_error(diags, "selection-empty", IN_FILE(suite->path), "no shot matches '%s'%s", glob,
               suggestion_hint(&nearest, "", &arena));
    arena_free(&arena);
    return false;
}

bool suite_select(const Suite *suite, const char *const *globs, Shard shard, Diags *diags, const Shot ***out) {
    *out = NULL;
    if (!suite->shots) {
        diag_error(diags, "selection-empty", IN_FILE(suite->path),
                   "it has no shots; add one, as in shot.noon.scene = village");
        return false;
    }
    for (const char *const *glob = globs; *glob; glob++)
        if (!check_glob(suite, *glob, diags))
            return false;
    size_t matched = 0;
    array_each (shot, suite->shots) {
        bool wanted = !*globs;
        for (const char *const *glob = globs; *glob; glob++)
            wanted |= glob_matches(*glob, shot->name);
        if (wanted && shard_holds(shard, matched++))
            arrput(*out, shot);
    }
    return true;
}
