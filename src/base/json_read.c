#include "base/json_read.h"

#include <math.h>

static bool skip_comment(Str *rest) {
    const char *end = str_starts(*rest, "//") ? "\n" : str_starts(*rest, "/*") ? "*/" : NULL;
    if (!end)
        return false;
    ptrdiff_t length = str_find(str_slice(*rest, 2, rest->len), str_from(end));
    *rest = str_slice(*rest, length < 0 ? rest->len : length + 2 + strlen(end), rest->len);
    return true;
}

static size_t string_length(Str rest) {
    size_t i = 1;
    while (i < rest.len && rest.ptr[i] != '"')
        i += rest.ptr[i] == '\\' ? 2 : 1;
    return i < rest.len ? i + 1 : rest.len;
}

// Jansson refuses a NUL, half a surrogate pair and bytes that are not UTF-8. No name that we read has any of them.
static void tidy_string(char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if ((signed char)text[i] < ' ')
            text[i] = (signed char)text[i] < 0 ? '?' : ' ';
        if (text[i] != '\\')
            continue;
        Str escape = str_slice((Str){text, length}, i + 1, i + 6);
        if (escape.len == 5 && (str_is(escape, "u0000") || str_is_nocase(str_slice(escape, 0, 2), "ud")))
            memset(text + i, '?', 6);
        else
            i++;
    }
}

static void blank_out(char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        text[i] = text[i] == '\n' ? '\n' : ' ';
}

// Rewrites in place, so that faults keep their lines.
static void make_strict(char *text, size_t length) {
    char *comma = NULL;
    for (size_t i = 0, step; i < length; i += step) {
        Str rest = {text + i, length - i};
        char c = text[i];
        step = 1;
        if (c == '/' && skip_comment(&rest)) {
            step = length - i - rest.len;
            blank_out(text + i, step);
        } else if (c > ' ') {
            if (comma && (c == ']' || c == '}'))
                *comma = ' ';
            comma = c == ',' ? text + i : NULL;
            if (c == '"') {
                step = string_length(rest);
                tidy_string(text + i, step);
            }
        }
    }
}

size_t json_memory_needed(Str text) {
    // For the value or member that each of these starts.
    static const uint8_t BYTES[256] = {['{'] = 224, ['['] = 160, [','] = 64, [':'] = 80};
    size_t total = text.len;
    for (size_t i = 0; i < text.len; i++)
        total += BYTES[(uint8_t)text.ptr[i]];
    return total;
}

json_t *json_read(Str text, const char *name, Diags *diags) {
    if (text.len > JSON_SIZE_LIMIT || json_memory_needed(text) > JSON_MEMORY_LIMIT) {
        diag_warning(diags, "json-too-large", IN_FILE(name), "past the limit of %d MiB as text, or %d MiB once read",
                     JSON_SIZE_LIMIT >> 20, JSON_MEMORY_LIMIT >> 20);
        return NULL;
    }
    Text strict = {0};
    text_append(&strict, str_without_bom(text));
    make_strict(strict.ptr, strict.len);
    json_error_t error;
    json_t *value = json_loadb(strict.ptr, strict.len, JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, &error);
    Place place = {name, !value && error.line > 0 ? error.line : 0};
    if (!value && json_error_code(&error) == json_error_stack_overflow)
        diag_warning(diags, "json-too-large", place, "it nests deeper than the limit of %d", JSON_PARSER_MAX_DEPTH);
    else if (!value)
        diag_warning(diags, "json-damaged", place, "not JSON: %s", error.text);
    text_free(&strict);
    return value;
}

double json_as_number(const json_t *value, double fallback) {
    double quoted;
    if (json_is_string(value) && str_to_double(str_trim(str_from(json_string_value(value))), &quoted))
        return quoted;
    return json_is_number(value) ? json_number_value(value) : fallback;
}

double json_number_or(const json_t *object, const char *key, double fallback) {
    return json_as_number(json_object_get(object, key), fallback);
}

bool json_as_bool(const json_t *value, bool fallback) {
    Str quoted = str_trim(str_from(json_string_value(value)));
    if (json_is_true(value) || str_is_nocase(quoted, "true"))
        return true;
    return fallback && !json_is_false(value) && !str_is_nocase(quoted, "false");
}

bool json_bool_or(const json_t *object, const char *key, bool fallback) {
    return json_as_bool(json_object_get(object, key), fallback);
}

const char *json_string_or(const json_t *object, const char *key, const char *fallback) {
    const char *value = json_string_value(json_object_get(object, key));
    return value ? value : fallback;
}

int json_int_within(const json_t *object, const char *key, int fallback, int low, int high) {
    return (int)fmin(fmax(json_number_or(object, key, fallback), low), high);
}
