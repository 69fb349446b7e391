#include "pack/scan.h"

#include <ctype.h>
#include <float.h>
#include <math.h>

size_t word_length(Str s) {
    size_t length = 0;
    while (length < s.len && (isalnum((unsigned char)s.ptr[length]) || s.ptr[length] == '_'))
        length++;
    return length;
}

Str take_word(Str *rest) {
    *rest = str_trim(*rest);
    Str word = str_slice(*rest, 0, word_length(*rest));
    *rest = str_trim(str_slice(*rest, word.len, rest->len));
    return word;
}

int split_words(Str s, Str *words, int limit) {
    int count = 0;
    for (Str word; str_next_word(&s, &word) && !str_starts(word, "#") && !str_starts(word, "//"); count++)
        if (count < limit)
            words[count] = word;
    return count;
}

bool parse_float_literal(Str s, double *value) {
    s = str_trim(s);
    if (!str_strip_suffix(&s, "f"))
        str_strip_suffix(&s, "F");
    return str_to_double(s, value) && fabs(*value) <= FLT_MAX;
}

bool parse_float(Str s, float *value) {
    double exact;
    if (!parse_float_literal(s, &exact))
        return false;
    *value = (float)exact;
    return true;
}

bool parse_int_between(Str s, int lowest, int highest, int *value) {
    int64_t wide;
    if (!str_to_int(s, &wide) || wide < lowest || wide > highest)
        return false;
    *value = (int)wide;
    return true;
}

bool parse_bool(Str s, bool *value) {
    static const NamedValue WORDS[] = {{"true", 1}, {"1", 1}, {"false", 0}, {"0", 0}, {0}};
    uint32_t truth;
    if (!parse_named(s, WORDS, &truth))
        return false;
    *value = truth;
    return true;
}

int take_numbered(Str *name, const char *prefix, int count) {
    Str rest = *name;
    if (!str_strip_prefix(&rest, prefix))
        return -1;
    size_t digits = 0;
    while (digits < rest.len && isdigit((unsigned char)rest.ptr[digits]))
        digits++;
    int number;
    if ((digits > 1 && rest.ptr[0] == '0') || !parse_int_between(str_slice(rest, 0, digits), 0, count - 1, &number))
        return -1;
    *name = str_slice(rest, digits, rest.len);
    return number;
}

bool parse_named(Str s, const NamedValue *table, uint32_t *value) {
    for (; table->name; table++) {
        if (str_is_nocase(s, table->name)) {
            *value = table->value;
            return true;
        }
    }
    return false;
}

bool parse_const_line(Str line, ConstLine *out) {
    if (!str_is(take_word(&line), "const"))
        return false;
    out->type = take_word(&line);
    out->name = take_word(&line);
    if (!str_strip_prefix(&line, "=") || !str_cut(line, ';', &out->value, &out->after))
        return false;
    out->value = str_trim(out->value);
    out->after = str_trim(out->after);
    return true;
}

char *lower_case(Arena *arena, Str s) {
    char *lower = str_copy(arena, s);
    for (char *c = lower; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return lower;
}
