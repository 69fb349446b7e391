// The files of one pack, with its programs and their includes read and cut into tokens.
#pragma once

#include "base/map.h"
#include "base/tree.h"
#include "glsl/source.h"

enum {
    LIBRARY_TEXT_LIMIT = 64 << 20, // of all the sources together
    LIBRARY_TOKEN_LIMIT = 8 << 20,
    TEXT_FILE_LIMIT = 16 << 20, // of a properties, language or settings file
    TEXT_LINE_LIMIT = 500000,
};

// A span of a source that gives an option its value.
typedef struct {
    size_t option; // Option.index
    size_t offset, length;
    bool comments_out; // the span is the "//" before a switch's #define, or the place for one
} OptionSite;

typedef struct {
    const char *path;
    size_t index; // in Library.files
    Text text;
    GlslSource *source;
    OptionSite *sites; // stb_ds array, in order
} SourceFile;

// A zeroed Library is empty.
typedef struct {
    Arena arena;
    Tree *tree;
    const char **paths; // stb_ds arrays
    SourceFile **files;
    const GlslSource **sources; // those of `files`
    Map path_by_spelling, path_by_lower_case, file_by_path, folders;
    size_t text_size, token_count;
} Library;

// Lists the files below shaders/. Reports "pack-invalid" if there are none.
bool library_open(Library *library, const char *path, Diags *diags);
void library_close(Library *library);
// Reads the program files that lie directly in a folder, and all that they include.
bool library_read_programs(Library *library, const char *folder, GlslLexicon *lexicon, Diags *diags);

// The real spelling of a path whose letter case may be wrong. NULL if there is no such file.
const char *library_find_path(const Library *library, const char *path);
// NULL unless the file was read. The path must be exact.
const SourceFile *library_file(const Library *library, const char *path);
bool library_has_folder(const Library *library, const char *folder);
// A copy in the arena. Its `ptr` is NULL, with "file-too-large", past TEXT_FILE_LIMIT or TEXT_LINE_LIMIT.
Str library_keep_text(const Text *text, const char *path, Arena *arena, Diags *diags);
// A copy in the arena. Its `ptr` is NULL if there is no such file, or it could not be read, which is reported.
Str library_read(const Library *library, const char *path, Arena *arena, Diags *diags);
