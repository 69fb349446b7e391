// Reports faults at the author's file and line, with the chain of includes that led there.
#include "glsl/unit.h"

enum { QUOTED_LINE_LIMIT = 200 };

Place origin_place(const Visit *visits, Origin origin) {
    const GlslSource *source = visits[origin.visit].source;
    return source ? (Place){source->path, origin.line} : NOWHERE;
}

// Shortens a line without cutting a UTF-8 character in two.
static Str quotable(Str line) {
    size_t length = QUOTED_LINE_LIMIT;
    while (length > 0 && length < line.len && (line.ptr[length] & 0xc0) == 0x80)
        length--;
    return str_slice(line, 0, length);
}

void origin_report(const Visit *visits, Origin origin, Diag diag, Diags *diags) {
    Text detail = {0};
    const Visit *visit = &visits[origin.visit];
    if (visit->source && origin.line > 0) {
        Str line = quotable(source_line(visit->source, origin.line));
        text_printf(&detail, "%5d | %.*s\n", origin.line, STR_ARG(line));
    }
    for (; visit->parent; visit = &visits[visit->parent])
        text_printf(&detail, "      included from %s:%d\n", visits[visit->parent].source->path, visit->line);
    if (visits[origin.visit].source)
        diag.place = origin_place(visits, origin);
    diag.detail = detail.ptr;
    diags_add(diags, &diag);
    text_free(&detail);
}

void origin_vreport(const Visit *visits, Origin origin, Diag diag, Diags *diags, const char *format,
                    va_list arguments) {
    Text message = {0};
    text_vprintf(&message, format, arguments);
    diag.message = message.ptr;
    origin_report(visits, origin, diag, diags);
    text_free(&message);
}
