// Slices of bytes, and a buffer to build text in.
#pragma once

#include "base/mem.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// For format attributes. To mingw, "printf" means Microsoft's old one.
#ifdef __MINGW32__
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif

// Borrowed, and not always NUL-terminated.
typedef struct {
    const char *ptr;
    size_t len;
} Str;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
// For printf's "%.*s".
#define STR_ARG(s) (int)(s).len, (s).ptr

static inline Str str_from(const char *text) {
    return (Str){text, text ? strlen(text) : 0};
}

static inline bool str_equal(Str a, Str b) {
    return a.len == b.len && (a.len == 0 || memcmp(a.ptr, b.ptr, a.len) == 0);
}

static inline bool str_is(Str s, const char *text) {
    return str_equal(s, str_from(text));
}

// By byte value, as strcmp.
int str_compare(Str a, Str b);
bool str_is_nocase(Str s, const char *text);
bool str_starts(Str s, const char *prefix);
bool str_ends(Str s, const char *suffix);
bool str_ends_nocase(Str s, const char *suffix);
// These shorten *s when it matches.
bool str_strip_prefix(Str *s, const char *prefix);
bool str_strip_suffix(Str *s, const char *suffix);
// Bytes from `start` up to `end`, both clamped to the length.
Str str_slice(Str s, size_t start, size_t end);
Str str_trim(Str s);
Str str_without_bom(Str s);
// The offset of the first occurrence, or -1.
ptrdiff_t str_find(Str s, Str needle);

// Splits at the first separator. Without one, *before is all of s, *after is empty and the result is false.
bool str_cut(Str s, char separator, Str *before, Str *after);
// Each takes the next piece off *rest, and returns false when none is left.
bool str_next_field(Str *rest, char separator, Str *field);
bool str_next_word(Str *rest, Str *word);
// Lines end in LF, CRLF or CR.
bool str_next_line(Str *rest, Str *line);

// The whole slice, spaces aside, must be one finite decimal number.
bool str_to_int(Str s, int64_t *value);
bool str_to_double(Str s, double *value);

// A NUL-terminated copy.
char *str_copy(Arena *arena, Str s);
// The same, but NULL stays NULL.
const char *string_copy(Arena *arena, const char *text);
char *arena_printf(Arena *arena, const char *format, ...) __attribute__((format(PRINTF_STYLE, 2, 3), returns_nonnull));
// By byte value.
void strings_sort(const char **strings, size_t count);
// The index of the first that does not sort before `text`.
size_t strings_search(const char *const *sorted, size_t count, const char *text);

#define HASH_START UINT64_C(0xcbf29ce484222325)
// Chainable and the same on every run; not cryptographic.
uint64_t hash_bytes(uint64_t hash, const void *data, size_t size);
// NULL hashes differently from "".
uint64_t hash_text(uint64_t hash, const char *text);

// A zeroed Text is empty. `ptr` is NUL-terminated once anything has been appended.
typedef struct {
    char *ptr;
    size_t len;
    size_t capacity;
} Text;

void text_append(Text *text, Str s);
void text_append_char(Text *text, char c);
void text_printf(Text *text, const char *format, ...) __attribute__((format(PRINTF_STYLE, 2, 3)));
void text_vprintf(Text *text, const char *format, va_list arguments) __attribute__((format(PRINTF_STYLE, 2, 0)));
// Lengthens the text by `size` bytes and returns them for the caller to fill.
char *text_extend(Text *text, size_t size);
Str text_str(const Text *text);
void text_free(Text *text);
