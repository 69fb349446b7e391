#include "regress/template.h"

#include "base/os.h"

// Takes "NAME@" off *rest if it names a gap.
static const Assignment *take_gap(Str *rest, const Assignment *gaps) {
    for (; gaps->name; gaps++) {
        Str after = *rest;
        if (str_strip_prefix(&after, gaps->name) && str_strip_prefix(&after, "@")) {
            *rest = after;
            return gaps;
        }
    }
    return NULL;
}

bool template_fill(const char *data_folder, const char *name, const Assignment *gaps, Text *out, Diags *diags) {
    Arena arena = {0};
    Text file = {0};
    bool read = os_read_file(arena_printf(&arena, "%s/assets/regress/%s", data_folder, name), &file, diags);
    for (Str rest = text_str(&file), before; rest.len > 0;) {
        bool marked = str_cut(rest, '@', &before, &rest);
        const Assignment *gap = take_gap(&rest, gaps);
        text_append(out, before);
        text_append(out, str_from(gap ? gap->value : marked ? "@" : ""));
    }
    text_free(&file);
    arena_free(&arena);
    return read;
}
