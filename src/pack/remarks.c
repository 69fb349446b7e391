#include "pack/remarks.h"

#include "base/array.h"

Constant *unit_constants(const GlslUnit *unit) {
    size_t count = 0;
    const GlslRemark *remarks = unit ? glsl_unit_remarks(unit, &count) : NULL;
    Constant *constants = NULL;
    for (size_t i = 0; i < count; i++) {
        if (str_starts(remarks[i].text, "//"))
            continue;
        Constant constant = {.place = remarks[i].place};
        for (Str rest = remarks[i].text, line; str_next_line(&rest, &line); constant.place.line++)
            if (parse_const_line(line, &constant.line))
                arrput(constants, constant);
    }
    return constants;
}

// The preprocessor may leave a space after a sign.
static bool parse_signed(Str text, float *number) {
    text = str_trim(text);
    bool negative = str_strip_prefix(&text, "-");
    if (!parse_float(text, number))
        return false;
    *number = negative ? -*number : *number;
    return true;
}

bool constant_numbers(const Constant *constant, const char *type, int count, float *numbers) {
    Str rest = constant->line.value, field;
    if (!str_is(constant->line.type, type))
        return false;
    if (count > 1 && !(str_is(take_word(&rest), type) && str_strip_prefix(&rest, "(") && str_strip_suffix(&rest, ")")))
        return false;
    float parsed[4];
    for (int i = 0; i < count; i++)
        if (!str_next_field(&rest, ',', &field) || !parse_signed(field, &parsed[i]))
            return false;
    if (rest.len > 0)
        return false;
    memcpy(numbers, parsed, count * sizeof *numbers);
    return true;
}

bool constant_bool(const Constant *constant, bool *value) {
    return str_is(constant->line.type, "bool") && parse_bool(constant->line.value, value);
}

void constant_report_ignored(const Constant *constant, const char *expected, Diags *diags) {
    diag_lint(diags, "directive-ignored", constant->place, "loaders ignore this %.*s: it must be a literal %s",
              STR_ARG(constant->line.name), expected);
}

static ptrdiff_t find_last(Str text, Str needle) {
    ptrdiff_t last = -1;
    for (ptrdiff_t next; (next = str_find(str_slice(text, last + 1, text.len), needle)) >= 0;)
        last += next + 1;
    return last;
}

CommentDirective unit_comment_directive(const GlslUnit *unit, const char *keyword_with_colon) {
    Str keyword = str_from(keyword_with_colon);
    size_t count = 0;
    const GlslRemark *remarks = unit ? glsl_unit_remarks(unit, &count) : NULL;
    for (size_t i = count; i-- > 0;) {
        Str text = remarks[i].text;
        ptrdiff_t at = remarks[i].kind == REMARK_COMMENT ? find_last(text, keyword) : -1;
        if (at < 0)
            continue;
        Str after = str_slice(text, at + keyword.len, text.len);
        ptrdiff_t end = str_find(after, STR("*/"));
        bool well_formed = end >= 0 && str_ends(str_trim(str_slice(text, 0, at)), "/*");
        return (CommentDirective){text.ptr + at, i, well_formed, str_trim(str_slice(after, 0, end)), remarks[i].place};
    }
    return (CommentDirective){0};
}
