#include "base/str.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { NUMBER_LENGTH_LIMIT = 64 };

static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

int str_compare(Str a, Str b) {
    size_t shared = a.len < b.len ? a.len : b.len;
    int order = shared ? memcmp(a.ptr, b.ptr, shared) : 0;
    return order ? order : (a.len > b.len) - (a.len < b.len);
}

bool str_is_nocase(Str s, const char *text) {
    return strlen(text) == s.len && (s.len == 0 || strncasecmp(s.ptr, text, s.len) == 0);
}

Str str_slice(Str s, size_t start, size_t end) {
    end = end < s.len ? end : s.len;
    start = start < end ? start : end;
    return (Str){s.ptr ? s.ptr + start : "", end - start};
}

bool str_starts(Str s, const char *prefix) {
    return str_is(str_slice(s, 0, strlen(prefix)), prefix);
}

bool str_ends(Str s, const char *suffix) {
    size_t length = strlen(suffix);
    return length <= s.len && str_is(str_slice(s, s.len - length, s.len), suffix);
}

bool str_ends_nocase(Str s, const char *suffix) {
    size_t length = strlen(suffix);
    return length <= s.len && str_is_nocase(str_slice(s, s.len - length, s.len), suffix);
}

bool str_strip_prefix(Str *s, const char *prefix) {
    if (!str_starts(*s, prefix))
        return false;
    *s = str_slice(*s, strlen(prefix), s->len);
    return true;
}

bool str_strip_suffix(Str *s, const char *suffix) {
    if (!str_ends(*s, suffix))
        return false;
    s->len -= strlen(suffix);
    return true;
}

static Str trim_start(Str s) {
    size_t start = 0;
    while (start < s.len && is_space(s.ptr[start]))
        start++;
    return str_slice(s, start, s.len);
}

Str str_trim(Str s) {
    while (s.len && is_space(s.ptr[s.len - 1]))
        s.len--;
    return trim_start(s);
}

Str str_without_bom(Str s) {
    str_strip_prefix(&s, "\xEF\xBB\xBF");
    return s;
}

ptrdiff_t str_find(Str s, Str needle) {
    if (needle.len == 0)
        return 0;
    for (size_t at = 0; at + needle.len <= s.len; at++) {
        const char *first = memchr(s.ptr + at, needle.ptr[0], s.len - needle.len - at + 1);
        if (!first)
            break;
        at = first - s.ptr;
        if (memcmp(first, needle.ptr, needle.len) == 0)
            return (ptrdiff_t)at;
    }
    return -1;
}

bool str_cut(Str s, char separator, Str *before, Str *after) {
    const char *found = s.len ? memchr(s.ptr, separator, s.len) : NULL;
    size_t at = found ? (size_t)(found - s.ptr) : s.len;
    *before = str_slice(s, 0, at);
    *after = str_slice(s, at + 1, s.len);
    return found != NULL;
}

bool str_next_field(Str *rest, char separator, Str *field) {
    if (rest->len == 0)
        return false;
    str_cut(*rest, separator, field, rest);
    return true;
}

bool str_next_word(Str *rest, Str *word) {
    Str s = trim_start(*rest);
    size_t end = 0;
    while (end < s.len && !is_space(s.ptr[end]))
        end++;
    *word = str_slice(s, 0, end);
    *rest = str_slice(s, end, s.len);
    return end > 0;
}

bool str_next_line(Str *rest, Str *line) {
    if (rest->len == 0)
        return false;
    size_t end = 0;
    while (end < rest->len && rest->ptr[end] != '\n' && rest->ptr[end] != '\r')
        end++;
    bool crlf = end + 1 < rest->len && rest->ptr[end] == '\r' && rest->ptr[end + 1] == '\n';
    *line = str_slice(*rest, 0, end);
    *rest = str_slice(*rest, end + 1 + crlf, rest->len);
    return true;
}

// The C library wants a terminated string. Returns the end of the copy, or NULL if it cannot be a number.
static const char *terminate_number(Str s, char buffer[NUMBER_LENGTH_LIMIT]) {
    s = str_trim(s);
    if (s.len == 0 || s.len >= NUMBER_LENGTH_LIMIT)
        return NULL;
    memcpy(buffer, s.ptr, s.len);
    buffer[s.len] = '\0';
    return strspn(buffer, "0123456789+-.eE") == s.len ? buffer + s.len : NULL;
}

bool str_to_int(Str s, int64_t *value) {
    char buffer[NUMBER_LENGTH_LIMIT], *stop;
    const char *end = terminate_number(s, buffer);
    if (!end)
        return false;
    errno = 0;
    int64_t parsed = strtoll(buffer, &stop, 10);
    if (stop != end || errno)
        return false;
    *value = parsed;
    return true;
}

bool str_to_double(Str s, double *value) {
    char buffer[NUMBER_LENGTH_LIMIT], *stop;
    const char *end = terminate_number(s, buffer);
    if (!end)
        return false;
    double parsed = strtod(buffer, &stop);
    if (stop != end || !isfinite(parsed))
        return false;
    *value = parsed;
    return true;
}

char *str_copy(Arena *arena, Str s) {
    char *copy = arena_alloc(arena, s.len + 1, 1);
    return s.len ? memcpy(copy, s.ptr, s.len) : copy;
}

const char *string_copy(Arena *arena, const char *text) {
    return text ? str_copy(arena, str_from(text)) : NULL;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    char *copy = str_copy(arena, text_str(&text));
    text_free(&text);
    return copy;
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(const char **strings, size_t count) {
    if (count > 1)
        qsort(strings, count, sizeof *strings, compare_strings);
}

size_t strings_search(const char *const *sorted, size_t count, const char *text) {
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (strcmp(sorted[middle], text) < 0)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

static uint64_t hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
    const uint8_t *bytes = data;
    size_t at = 0;
    for (uint64_t word; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        hash = hash_word(hash, word);
    }
    uint64_t tail = 0;
    for (; at < size; at++)
        tail = tail << 8 | bytes[at];
    return hash_word(hash_word(hash, tail), size);
}

uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, text ? strlen(text) + 1 : 0);
}

char *text_extend(Text *text, size_t size) {
    size_t needed = text->len + size + 1;
    if (needed > text->capacity) {
        text->capacity = needed > 2 * text->capacity + 64 ? needed : 2 * text->capacity + 64;
        text->ptr = mem_resize(text->ptr, text->capacity);
    }
    text->len += size;
    text->ptr[text->len] = '\0';
    return text->ptr + text->len - size;
}

void text_append(Text *text, Str s) {
    char *end = text_extend(text, s.len);
    if (s.len)
        memcpy(end, s.ptr, s.len);
}

void text_append_char(Text *text, char c) {
    *text_extend(text, 1) = c;
}

void text_vprintf(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again); // NOLINT(clang-analyzer-valist.Uninitialized): va_copy set it
    va_end(again);
    if (length >= 0)
        vsnprintf(text_extend(text, length), (size_t)length + 1, format, arguments);
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

Str text_str(const Text *text) {
    return (Str){text->ptr ? text->ptr : "", text->len};
}

void text_free(Text *text) {
    free(text->ptr);
    *text = (Text){0};
}
