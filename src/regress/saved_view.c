// The new lines go at the end, and end as the file's other lines do.
#include "regress/saved_view.h"

#include "base/array.h"
#include "base/os.h"
#include "base/path.h"
#include "base/properties.h"

static const char *free_name(Str suite, Arena *arena) {
    int number = 1;
    while (str_find(suite, str_from(arena_printf(arena, "shot.view-%d.", number))) >= 0)
        number++;
    return arena_printf(arena, "view-%d", number);
}

static void append_paragraph(Text *file, Str lines) {
    Str newline = str_find(text_str(file), STR("\r\n")) >= 0 ? STR("\r\n") : STR("\n");
    if (file->len > 0 && !str_ends(text_str(file), "\n"))
        text_append(file, newline);
    if (file->len > 0)
        text_append(file, newline);
    for (Str line; str_next_line(&lines, &line);)
        text_printf(file, "%.*s%s", STR_ARG(line), newline.ptr);
}

// The shot must not inherit what the view does not have: first come empty keys for the bare ones that it cannot
// replace.
static void write_shot(const Settings *view, const char *prefix, const char *folder, Str suite, Text *out) {
    Arena arena = {0};
    Text own = {0};
    settings_write_suite(view, prefix, folder, &own);
    Property *existing = properties_parse(&arena, suite), *written = properties_parse(&arena, text_str(&own));
    for (size_t i = 0; settings_info(i); i++) {
        const char *bare = settings_info(i)->key, *key = arena_printf(&arena, "%s%s", prefix, bare);
        if (properties_get(existing, bare) && (settings_is_repeatable(i) || !properties_get(written, key)))
            text_printf(out, "%s =\n", key);
    }
    text_append(out, text_str(&own));
    arrfree(existing);
    arrfree(written);
    text_free(&own);
    arena_free(&arena);
}

const char *suite_append_view(const char *path, const Settings *view, Arena *arena, Diags *diags) {
    Text file = {0}, lines = {0};
    const char *name = NULL;
    if (os_file_info(path).kind == FILE_MISSING || os_read_file(path, &file, diags)) {
        name = free_name(text_str(&file), arena);
        write_shot(view, arena_printf(arena, "shot.%s.", name), path_folder(arena, path), text_str(&file), &lines);
        append_paragraph(&file, text_str(&lines));
        name = os_write_chosen_file(path, text_str(&file), diags) ? name : NULL;
    }
    text_free(&file);
    text_free(&lines);
    return name;
}
