#include "base/properties.h"

#include "base/array.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdlib.h>

// Text that is pasted from a web page brings no-break spaces, which nobody can see.
static Str trim_blanks(Str text) {
    do
        text = str_trim(text);
    while (str_strip_prefix(&text, "\xC2\xA0") || str_strip_suffix(&text, "\xC2\xA0"));
    return text;
}

static bool continues(Str line) {
    size_t backslashes = 0;
    while (backslashes < line.len && line.ptr[line.len - 1 - backslashes] == '\\')
        backslashes++;
    return backslashes % 2 == 1;
}

// "block.12 = ..." after a backslash means that the backslash was a slip, as the loaders take it to be.
static bool starts_entry(Str rest) {
    Str line, key, value;
    if (!str_next_line(&rest, &line) || !str_cut(line, '=', &key, &value) || str_starts(value, "="))
        return false;
    key = trim_blanks(key);
    for (size_t i = 0; i < key.len; i++)
        if (!isalnum((unsigned char)key.ptr[i]) && key.ptr[i] != '.' && key.ptr[i] != '_')
            return false;
    return str_find(key, STR(".")) > 0;
}

// Decodes what follows a backslash, and returns its length.
static size_t append_escape(Text *out, Str escape) {
    char digits[5] = {0};
    if (escape.ptr[0] == 'u' && escape.len > 4) {
        memcpy(digits, escape.ptr + 1, 4);
        if (strspn(digits, "0123456789abcdefABCDEF") == 4) {
            utf8_append(out, (uint32_t)strtoul(digits, NULL, 16));
            return 5;
        }
    }
    char c = escape.ptr[0];
    // Java would drop this backslash, but before a letter it is more likely part of a Windows path.
    if (isalnum((unsigned char)c) && !strchr("nrt", c))
        text_append_char(out, '\\');
    text_append_char(out, (char)(c == 'n' ? '\n' : c == 'r' ? '\r' : c == 't' ? '\t' : c));
    return 1;
}

static const char *unescape(Arena *arena, Str raw) {
    Text plain = {0};
    for (size_t at = 0; at < raw.len; at++) {
        if (raw.ptr[at] == '\\' && at + 1 < raw.len)
            at += append_escape(&plain, str_slice(raw, at + 1, raw.len));
        else
            text_append_char(&plain, raw.ptr[at]);
    }
    const char *copy = str_copy(arena, text_str(&plain));
    text_free(&plain);
    return copy;
}

// As in Java, a key ends at "=", ":" or a space.
static Property split_entry(Arena *arena, Str entry, int line) {
    size_t end = 0;
    while (end < entry.len && !strchr("=: \t", entry.ptr[end]))
        end += entry.ptr[end] == '\\' ? 2 : 1;
    Str key = str_slice(entry, 0, end);
    str_strip_suffix(&key, "\xC2\xA0");
    Str value = trim_blanks(str_slice(entry, end, entry.len));
    if (str_strip_prefix(&value, "=") || str_strip_prefix(&value, ":"))
        value = trim_blanks(value);
    return (Property){unescape(arena, key), unescape(arena, value), line};
}

Property *properties_parse(Arena *arena, Str text) {
    Property *properties = NULL;
    Str rest = str_without_bom(text), line;
    for (int number = 1; str_next_line(&rest, &line); number++) {
        line = trim_blanks(line);
        if (line.len == 0 || line.ptr[0] == '#' || line.ptr[0] == '!')
            continue;
        int first_number = number;
        Text entry = {0};
        while (continues(line)) {
            text_append(&entry, str_slice(line, 0, line.len - 1));
            bool joins = !starts_entry(rest) && str_next_line(&rest, &line);
            line = joins ? trim_blanks(line) : STR("");
            number += joins;
        }
        text_append(&entry, line);
        Str joined = trim_blanks(text_str(&entry));
        if (joined.len > 0)
            arrput(properties, split_entry(arena, joined, first_number));
        text_free(&entry);
    }
    return properties;
}

const char *properties_get(const Property *properties, const char *key) {
    for (ptrdiff_t i = arrlen(properties) - 1; i >= 0; i--)
        if (strcmp(properties[i].key, key) == 0)
            return properties[i].value;
    return NULL;
}

void properties_escape(Text *out, Str value) {
    for (size_t i = 0; i < value.len; i++) {
        unsigned char c = value.ptr[i];
        if (c < ' ' || (c == ' ' && (i == 0 || i == value.len - 1)))
            text_printf(out, "\\u%04x", c);
        else if (c == '\\')
            text_append(out, STR("\\\\"));
        else
            text_append_char(out, (char)c);
    }
}
