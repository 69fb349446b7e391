// The new lines go at the end, and end as the file's other lines do.
#include "regress/saved_view.h"

#include "base/os.h"
#include "base/path.h"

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

const char *suite_append_view(const char *path, const Settings *view, Arena *arena, Diags *diags) {
    Text file = {0}, lines = {0};
    const char *name = NULL;
    if (os_file_info(path).kind == FILE_MISSING || os_read_file(path, &file, diags)) {
        name = free_name(text_str(&file), arena);
        settings_write_suite(view, arena_printf(arena, "shot.%s.", name), path_folder(arena, path), &lines);
        append_paragraph(&file, text_str(&lines));
        name = os_write_file(path, text_str(&file), diags) ? name : NULL;
    }
    text_free(&file);
    text_free(&lines);
    return name;
}
