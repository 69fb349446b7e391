// Reads a setting's text: one function for each kind of row.
#include "scene/settings_table.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"

#include <ctype.h>

typedef struct {
    const SettingRow *row;
    Settings *settings;
    Str text;
    const char *folder;
} Input;

#define FIELD(Type, input) SETTING_FIELD(Type, (input)->settings, (input)->row->offset)

static const char *keep(const Input *input, Str text) {
    return str_copy(&input->settings->arena, text);
}

static const char *resolve(const Input *input, const char *path) {
    if (!input->folder)
        return path;
    // A suite written on Windows is run on Linux.
    const char *portable = path_forward_slashes(&input->settings->arena, str_from(path));
    return strcmp(path, ".") == 0 ? keep(input, str_from(input->folder))
                                  : path_join(&input->settings->arena, input->folder, portable);
}

static bool parse_name(const Input *input) {
    FIELD(const char *, input) = keep(input, str_trim(input->text));
    return true;
}

static bool parse_path(const Input *input) {
    FIELD(const char *, input) = resolve(input, keep(input, input->text));
    return true;
}

static bool parse_paths(const Input *input) {
    arrput(FIELD(const char **, input), resolve(input, keep(input, input->text)));
    return true;
}

// A bare word that names nothing in the folder is left for the search among built-in packs and shaderpacks/.
static bool parse_pack(const Input *input) {
    const char *name = keep(input, input->text), *path = resolve(input, name);
    bool is_path = strpbrk(name, "/\\") || os_file_info(path).kind != FILE_MISSING;
    FIELD(const char *, input) = is_path ? path : name;
    return true;
}

static bool is_name_character(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

static bool is_identifier(Str name) {
    for (size_t i = 0; i < name.len; i++)
        if (!is_name_character(name.ptr[i]))
            return false;
    return name.len > 0;
}

static bool is_one_line(Str text) {
    return str_find(text, STR("\n")) < 0 && str_find(text, STR("\r")) < 0;
}

// Takes a value off *rest, leaving the next NAME=VALUE, which follows after spaces or a comma.
static Str take_option_value(Str *rest) {
    Str value, unused;
    if (str_cut(*rest, '=', &value, &unused)) {
        while (value.len && isspace((unsigned char)value.ptr[value.len - 1]))
            value.len--;
        while (value.len && is_name_character(value.ptr[value.len - 1]))
            value.len--;
    }
    *rest = str_slice(*rest, value.len, rest->len);
    do
        value = str_trim(value);
    while (str_strip_suffix(&value, ","));
    return value;
}

static bool parse_options(const Input *input) {
    Assignment **options = &FIELD(Assignment *, input);
    size_t count_before = arrlenu(*options);
    for (Str rest = input->text, name; rest.len;) {
        str_cut(rest, '=', &name, &rest);
        Str value = take_option_value(&rest);
        if (!is_identifier(str_trim(name)) || value.len == 0 || !is_one_line(value)) {
            arrsetlen(*options, count_before);
            return false;
        }
        arrput(*options, ((Assignment){keep(input, str_trim(name)), keep(input, value)}));
    }
    return true;
}

static bool parse_macro(const Input *input) {
    Str name, value;
    bool defines = input->row->kind == SETTING_DEFINE, has_value = str_cut(input->text, '=', &name, &value);
    if (!is_identifier(str_trim(name)) || !is_one_line(value) || (has_value && !defines))
        return false;
    Assignment macro = {keep(input, str_trim(name)), defines ? keep(input, str_trim(value)) : NULL};
    arrput(FIELD(Assignment *, input), macro);
    return true;
}

// The position of the text among the words of "a|b|c", or -1.
static int find_choice(const Input *input, const char *choices) {
    const char *wanted = keep(input, str_trim(input->text));
    Str rest = str_from(choices), word;
    for (int index = 0; str_next_field(&rest, '|', &word); index++)
        if (str_is_nocase(word, wanted))
            return index;
    return -1;
}

static bool parse_choice(const Input *input) {
    int index = find_choice(input, input->row->info.value);
    if (index >= 0)
        FIELD(int, input) = index;
    return index >= 0;
}

static bool parse_switch(const Input *input) {
    int index = input->text.len ? find_choice(input, "false|true") : 1;
    if (index >= 0)
        FIELD(bool, input) = index == 1;
    return index >= 0;
}

static bool is_whole(const SettingNumber *number) {
    return number->type == NUMBER_INT || number->type == NUMBER_INT64;
}

static bool parse_number(const SettingNumber *number, Str text, Settings *settings) {
    int64_t whole = 0;
    double real = 0;
    if (is_whole(number) ? !str_to_int(text, &whole) : !str_to_double(text, &real))
        return false;
    double value = is_whole(number) ? (double)whole : real;
    if (number->min < number->max && (value < number->min || value > number->max))
        return false;
    if (number->type == NUMBER_INT)
        SETTING_FIELD(int, settings, number->offset) = (int)whole;
    else if (number->type == NUMBER_INT64)
        SETTING_FIELD(int64_t, settings, number->offset) = whole;
    else if (number->type == NUMBER_FLOAT)
        SETTING_FIELD(float, settings, number->offset) = (float)real;
    else
        SETTING_FIELD(double, settings, number->offset) = real;
    return true;
}

static bool parse_numbers(const Input *input) {
    const SettingRow *row = input->row;
    size_t count = setting_number_count(row);
    Settings changed = *input->settings;
    Str rest = input->text;
    for (size_t i = 0; i < count; i++) {
        Str part = rest;
        if (i + 1 < count && !str_cut(rest, row->separator, &part, &rest))
            return false;
        if (!parse_number(&row->numbers[i], part, &changed))
            return false;
    }
    *input->settings = changed;
    return true;
}

static void describe_expected(const SettingRow *row, Text *out) {
    text_printf(out, "%s", row->info.value ? row->info.value : "true|false");
    size_t count = setting_number_count(row);
    for (size_t i = 0; i < count; i++) {
        const SettingNumber *number = &row->numbers[i];
        text_printf(out, "%s%s", i ? ", then " : " (", is_whole(number) ? "a whole number" : "a number");
        if (number->min < number->max)
            text_printf(out, " from %.0f to %.0f", number->min, number->max);
    }
    if (count)
        text_append_char(out, ')');
}

bool setting_parse(const SettingRow *row, Settings *settings, Str text, const char *folder, Text *expected) {
    static bool (*const parsers[SETTING_KIND_COUNT])(const Input *) = {
        [SETTING_NAME] = parse_name,       [SETTING_PATH] = parse_path,       [SETTING_PACK] = parse_pack,
        [SETTING_PATHS] = parse_paths,     [SETTING_OPTIONS] = parse_options, [SETTING_DEFINE] = parse_macro,
        [SETTING_UNDEFINE] = parse_macro,  [SETTING_CHOICE] = parse_choice,   [SETTING_SWITCH] = parse_switch,
        [SETTING_NUMBERS] = parse_numbers,
    };
    bool has_text = str_trim(text).len > 0 || row->kind == SETTING_SWITCH;
    if (has_text && parsers[row->kind](&(Input){row, settings, text, folder}))
        return true;
    describe_expected(row, expected);
    return false;
}
