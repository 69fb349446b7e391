#include "pack/library.h"

#include "base/array.h"
#include "pack/scan.h"
#include "pack/survey.h"

bool library_open(Library *library, const char *path, Diags *diags) {
    library->tree = tree_open(path, (const char *const[]){"shaders", NULL}, diags);
    if (!library->tree)
        return false;
    library->paths = tree_list(library->tree, &library->arena, "shaders", diags);
    array_each (file, library->paths) {
        map_put(&library->path_by_spelling, str_from(*file), *file);
        map_put(&library->path_by_lower_case, str_from(lower_case(&library->arena, str_from(*file))), *file);
        for (Str folder = str_from(*file); folder.len-- > 0;)
            if (folder.ptr[folder.len] == '/')
                map_put(&library->folders, folder, *file);
    }
    if (!library->paths)
        diag_error(diags, "pack-invalid", IN_FILE(path),
                   "not a shader pack: it has no shaders/ folder with files in it");
    return library->paths;
}

void library_close(Library *library) {
    array_each (file, library->files) {
        text_free(&(*file)->text);
        glsl_source_destroy((*file)->source);
        arrfree((*file)->sites);
    }
    arrfree(library->files);
    arrfree(library->sources);
    arrfree(library->paths);
    map_free(&library->path_by_spelling);
    map_free(&library->path_by_lower_case);
    map_free(&library->file_by_path);
    map_free(&library->folders);
    tree_close(library->tree);
    arena_free(&library->arena);
}

const char *library_find_path(const Library *library, const char *path) {
    const char *found = map_get(&library->path_by_spelling, str_from(path));
    if (found)
        return found;
    Arena arena = {0};
    found = map_get(&library->path_by_lower_case, str_from(lower_case(&arena, str_from(path))));
    arena_free(&arena);
    return found;
}

const SourceFile *library_file(const Library *library, const char *path) {
    return map_get(&library->file_by_path, str_from(path));
}

// What follows "folder/" in a path, or nothing.
static Str path_below(const char *path, const char *folder) {
    Str rest = str_from(path);
    return str_strip_prefix(&rest, folder) && str_strip_prefix(&rest, "/") ? rest : STR("");
}

bool library_has_folder(const Library *library, const char *folder) {
    return map_get(&library->folders, str_from(folder));
}

Str library_keep_text(const Text *text, const char *path, Arena *arena, Diags *diags) {
    int lines = 0;
    for (Str rest = text_str(text), line; lines <= TEXT_LINE_LIMIT && str_next_line(&rest, &line);)
        lines++;
    if (text->len <= TEXT_FILE_LIMIT && lines <= TEXT_LINE_LIMIT)
        return (Str){str_copy(arena, text_str(text)), text->len};
    diag_error(diags, "file-too-large", IN_FILE(path), "larger than the limit of %d MiB or of %d lines",
               TEXT_FILE_LIMIT >> 20, TEXT_LINE_LIMIT);
    return (Str){0};
}

Str library_read(const Library *library, const char *path, Arena *arena, Diags *diags) {
    path = library_find_path(library, path);
    Text text = {0};
    Str copy = {0};
    if (path && tree_read(library->tree, path, &text, diags))
        copy = library_keep_text(&text, path, arena, diags);
    text_free(&text);
    return copy;
}

static bool read_source(Library *library, const char *path, GlslLexicon *lexicon, Diags *diags) {
    if (library_file(library, path))
        return true;
    SourceFile *file = ARENA_NEW(&library->arena, SourceFile);
    *file = (SourceFile){.path = path, .index = arrlenu(library->files)};
    bool read = tree_read(library->tree, path, &file->text, diags);
    file->source = glsl_source_create(lexicon, path, text_str(&file->text));
    arrput(library->files, file);
    arrput(library->sources, file->source);
    map_put(&library->file_by_path, str_from(path), file);
    library->text_size += file->text.len;
    library->token_count += glsl_source_token_count(file->source);
    bool fits = library->text_size <= LIBRARY_TEXT_LIMIT && library->token_count <= LIBRARY_TOKEN_LIMIT;
    if (!fits)
        diag_error(diags, "file-too-large", IN_FILE(path),
                   "with it, the pack's sources pass the limit of %d MiB or of %d million tokens",
                   LIBRARY_TEXT_LIMIT >> 20, LIBRARY_TOKEN_LIMIT >> 20);
    return read && fits;
}

bool library_read_programs(Library *library, const char *folder, GlslLexicon *lexicon, Diags *diags) {
    size_t next = arrlenu(library->files);
    array_each (path, library->paths)
        if (is_program_file_name(path_below(*path, folder)) && !read_source(library, *path, lexicon, diags))
            return false;
    for (; next < arrlenu(library->files); next++) {
        size_t count;
        const GlslInclude *includes = glsl_source_includes(library->sources[next], &count);
        for (size_t i = 0; i < count; i++) {
            const char *path = includes[i].path ? library_find_path(library, includes[i].path) : NULL;
            if (path && !read_source(library, path, lexicon, diags))
                return false;
        }
    }
    return true;
}
