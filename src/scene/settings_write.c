// Writes settings back as text that reads as the same settings.
#include "scene/settings_table.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "base/properties.h"

#include <inttypes.h>
#include <stdlib.h>

// The fewest decimals that read back exactly.
static const char *real_text(Arena *arena, double value, bool single) {
    for (int decimals = 0; decimals < 10; decimals++) {
        const char *text = arena_printf(arena, "%.*f", decimals, value);
        double read = strtod(text, NULL);
        if (single ? (float)read == (float)value : read == value)
            return text;
    }
    return arena_printf(arena, "%.17g", value);
}

static const char *number_text(const SettingNumber *number, const Settings *settings, Arena *arena) {
    if (number->type == NUMBER_INT)
        return arena_printf(arena, "%d", SETTING_FIELD(int, settings, number->offset));
    if (number->type == NUMBER_INT64)
        return arena_printf(arena, "%" PRId64, SETTING_FIELD(int64_t, settings, number->offset));
    if (number->type == NUMBER_FLOAT)
        return real_text(arena, SETTING_FIELD(float, settings, number->offset), true);
    return real_text(arena, SETTING_FIELD(double, settings, number->offset), false);
}

// NULL when the row has no value: a whole number below its range, as `frames` starts, stands for that too.
static const char *numbers_text(const SettingRow *row, const Settings *settings, Arena *arena) {
    const SettingNumber *first = &row->numbers[0];
    if (row->presence && !SETTING_FIELD(bool, settings, row->presence))
        return NULL;
    if (first->type == NUMBER_INT && SETTING_FIELD(int, settings, first->offset) < first->min)
        return NULL;
    const char *text = number_text(first, settings, arena);
    for (size_t i = 1; i < setting_number_count(row); i++)
        text = arena_printf(arena, "%s%c%s", text, row->separator, number_text(&row->numbers[i], settings, arena));
    return text;
}

static const char *choice_text(const SettingRow *row, const Settings *settings, Arena *arena) {
    Str rest = str_from(row->info.value), word = {0};
    for (int i = 0; i <= SETTING_FIELD(int, settings, row->offset); i++)
        str_next_field(&rest, '|', &word);
    return str_copy(arena, word);
}

// The text of a row that is not repeatable, or NULL.
static const char *single_text(const SettingRow *row, const Settings *settings, Arena *arena) {
    switch (row->kind) {
    case SETTING_NAME:
    case SETTING_PATH:
    case SETTING_PACK:
        return row->offset == offsetof(Settings, scene) ? NULL : SETTING_FIELD(const char *, settings, row->offset);
    case SETTING_CHOICE:
        return choice_text(row, settings, arena);
    case SETTING_SWITCH:
        return SETTING_FIELD(bool, settings, row->offset) ? "true" : NULL;
    case SETTING_NUMBERS:
        return numbers_text(row, settings, arena);
    default:
        return NULL;
    }
}

typedef struct {
    const SettingRow *row;
    const char *value;
} Entry;

static bool is_overridden(const Assignment *assignment, const Assignment *all) {
    for (const Assignment *later = assignment + 1; later < all + arrlen(all); later++)
        if (strcmp(later->name, assignment->name) == 0)
            return true;
    return false;
}

static void add_assignments(Entry **entries, const SettingRow *row, const Settings *settings, Arena *arena) {
    const Assignment *all = SETTING_FIELD(Assignment *, settings, row->offset);
    array_each (each, all) {
        if (is_overridden(each, all) || (each->value == NULL) != (row->kind == SETTING_UNDEFINE))
            continue;
        bool has_value = each->value && *each->value;
        arrput(*entries,
               ((Entry){row, has_value ? arena_printf(arena, "%s=%s", each->name, each->value) : each->name}));
    }
}

static Entry *list_entries(const Settings *settings, Arena *arena) {
    Entry *entries = NULL;
    const SettingRow *row;
    for (size_t i = 0; (row = setting_row(i)); i++) {
        const char *text = single_text(row, settings, arena);
        if (text)
            arrput(entries, ((Entry){row, text}));
        if (row->kind == SETTING_OPTIONS || row->kind == SETTING_DEFINE || row->kind == SETTING_UNDEFINE)
            add_assignments(&entries, row, settings, arena);
        if (row->kind == SETTING_PATHS)
            array_each (path, SETTING_FIELD(const char **, settings, row->offset))
                arrput(entries, ((Entry){row, *path}));
    }
    return entries;
}

// The way from a folder to a path, both of them real paths. Absolute if they share no more than the root.
static const char *path_between(Arena *arena, const char *folder, const char *path) {
    const char *ups = "";
    for (; strlen(folder) > 1 && strchr(folder, '/'); folder = path_folder(arena, folder)) {
        Str rest = str_from(path);
        if (str_strip_prefix(&rest, folder) && (rest.len == 0 || rest.ptr[0] == '/')) {
            const char *way = arena_printf(arena, "%s%s", ups, rest.ptr);
            return *way ? way + 1 : ".";
        }
        ups = arena_printf(arena, "%s/..", ups);
    }
    return path;
}

static const char *seen_from(const char *folder, const Entry *entry, Arena *arena) {
    SettingKind kind = entry->row->kind;
    if (kind != SETTING_PACK && kind != SETTING_PATH && kind != SETTING_PATHS)
        return entry->value;
    const char *path = os_real_path(arena, entry->value), *start = os_real_path(arena, folder);
    return !path ? entry->value : start ? path_between(arena, start, path) : path;
}

void settings_write_suite(const Settings *settings, const char *prefix, const char *folder, Text *out) {
    Arena arena = {0};
    Entry *entries = list_entries(settings, &arena);
    array_each (entry, entries) {
        text_printf(out, "%s%s = ", prefix, entry->row->info.key);
        properties_escape(out, str_from(seen_from(folder, entry, &arena)));
        text_append_char(out, '\n');
    }
    arrfree(entries);
    arena_free(&arena);
}

static void append_shell_word(Text *out, const char *word) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:=@";
    if (*word && word[strspn(word, plain)] == '\0') {
        text_append(out, str_from(word));
        return;
    }
    text_append_char(out, '\'');
    for (; *word; word++)
        text_append(out, *word == '\'' ? STR("'\\''") : (Str){word, 1});
    text_append_char(out, '\'');
}

void settings_write_flags(const Settings *settings, Text *out) {
    const Settings defaults = settings_default();
    Arena arena = {0};
    Entry *entries = list_entries(settings, &arena);
    array_each (entry, entries) {
        const char *usual = single_text(entry->row, &defaults, &arena);
        if (usual && strcmp(usual, entry->value) == 0)
            continue;
        text_printf(out, " --%s", entry->row->info.key);
        if (entry->row->kind != SETTING_SWITCH) {
            text_append_char(out, str_starts(str_from(entry->value), "--") ? '=' : ' ');
            append_shell_word(out, entry->value);
        }
    }
    arrfree(entries);
    arena_free(&arena);
}
