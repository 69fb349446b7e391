// Cuts a file into tokens and pieces.
#include "glsl/pieces.h"

#include "base/array.h"
#include "base/path.h"

#include <stdlib.h>

static const struct {
    const char *name;
    PieceKind kind;
} DIRECTIVES[] = {
    {"if", PIECE_IF},           {"ifdef", PIECE_IFDEF},     {"ifndef", PIECE_IFNDEF},   {"elif", PIECE_ELIF},
    {"else", PIECE_ELSE},       {"endif", PIECE_ENDIF},     {"define", PIECE_DEFINE},   {"undef", PIECE_UNDEF},
    {"include", PIECE_INCLUDE}, {"error", PIECE_ERROR},     {"version", PIECE_VERSION}, {"extension", PIECE_EXTENSION},
    {"pragma", PIECE_IGNORED},  {"warning", PIECE_IGNORED}, {"line", PIECE_IGNORED},    {"", PIECE_IGNORED},
};

typedef struct {
    GlslSource *source;
    const char *at;
    int line;
    bool spaced;
} Lexer;

static size_t line_end_length(const char *at, const char *end) {
    if (at < end && *at == '\r')
        return at + 1 < end && at[1] == '\n' ? 2 : 1;
    return at < end && *at == '\n';
}

static void copy_clean_text(GlslSource *source, Str text, bool join_lines) {
    char *start = arena_alloc(&source->arena, text.len + 1, 1);
    char *out = start;
    arrput(source->line_starts, 0);
    for (size_t i = 0; i < text.len;) {
        char c = text.ptr[i];
        if (c != '\\' && (uint8_t)c > '\r') {
            *out++ = text.ptr[i++];
            continue;
        }
        bool joins = join_lines && c == '\\';
        size_t ending = line_end_length(text.ptr + i + joins, text.ptr + text.len);
        if (ending && !joins)
            *out++ = '\n';
        else if (!ending && c)
            *out++ = c;
        if (ending)
            arrput(source->line_starts, (int)(out - start));
        i += ending ? ending + joins : 1;
    }
    source->text = (Str){start, (size_t)(out - start)};
}

static int current_line(Lexer *lexer) {
    const GlslSource *source = lexer->source;
    while (lexer->line < arrlen(source->line_starts) &&
           source->line_starts[lexer->line] <= lexer->at - source->text.ptr)
        lexer->line++;
    return lexer->line;
}

static void skip_blanks(Lexer *lexer) {
    while (*lexer->at && *lexer->at != '\n' && (uint8_t)*lexer->at <= ' ') {
        lexer->at++;
        lexer->spaced = true;
    }
}

static bool at_comment(const Lexer *lexer) {
    return lexer->at[0] == '/' && (lexer->at[1] == '/' || lexer->at[1] == '*');
}

static Str rest_of_line(const Lexer *lexer) {
    return (Str){lexer->at, strcspn(lexer->at, "\n")};
}

static Str block_comment(const Lexer *lexer) {
    const char *close = lexer->at + 2;
    while (*close && !(close[0] == '*' && close[1] == '/'))
        close++;
    return (Str){lexer->at, (size_t)(close - lexer->at) + (*close ? 2 : 0)};
}

static Str take_comment(Lexer *lexer) {
    bool is_block = lexer->at[1] == '*' && !lexer->source->is_properties;
    Str comment = is_block ? block_comment(lexer) : rest_of_line(lexer);
    lexer->at += comment.len;
    lexer->spaced = true;
    return comment;
}

static void take_token(Lexer *lexer) {
    Str text = {lexer->at, token_length(lexer->at)};
    Token token = {lexicon_intern(lexer->source->lexicon, text), current_line(lexer), .spaced = lexer->spaced};
    arrput(lexer->source->tokens, token);
    lexer->at += text.len;
    lexer->spaced = false;
}

static Piece *start_piece(Lexer *lexer, PieceKind kind) {
    int position = (int)arrlen(lexer->source->tokens);
    arrput(lexer->source->pieces, ((Piece){kind, current_line(lexer), .first = position, .end = position}));
    return &arrlast(lexer->source->pieces);
}

static bool has_room(const GlslSource *source) {
    return glsl_source_token_count(source) <= SOURCE_TOKEN_LIMIT && lexicon_name_count(source->lexicon) <= NAME_LIMIT;
}

static void take_rest_of_line(Lexer *lexer, Piece *piece, bool has_comments) {
    for (skip_blanks(lexer); *lexer->at && *lexer->at != '\n'; skip_blanks(lexer)) {
        if (has_comments && at_comment(lexer))
            take_comment(lexer);
        else
            take_token(lexer);
        if (!has_room(lexer->source))
            break;
    }
    piece->end = (int)arrlen(lexer->source->tokens);
}

// To Iris, shaders/ is the root, so packs get away with a ".." too many.
static const char *resolve_include(GlslSource *source, const char *written) {
    Arena *arena = &source->arena;
    bool absolute = written[0] == '/' || written[0] == '\\';
    Str joined =
        str_from(arena_printf(arena, "%s/%s", absolute ? "shaders" : path_folder(arena, source->path), written));
    const char *path = path_normalize(arena, joined);
    if (str_starts(str_from(path), "shaders/") || !str_strip_prefix(&joined, "shaders/"))
        return path;
    return path_join(arena, "shaders", path_confine(arena, joined));
}

// Takes the quoted or bare path, so that a "//" in it starts no comment. Either quote may be missing.
static void take_include(Lexer *lexer, Piece *piece) {
    GlslSource *source = lexer->source;
    bool quoted = *lexer->at == '"' || *lexer->at == '<';
    lexer->at += quoted;
    Str written = {lexer->at, strcspn(lexer->at, quoted ? "\">\n" : "\" \t\n")};
    lexer->at += written.len;
    GlslInclude include = {.written = str_copy(&source->arena, str_trim(written)), .line = piece->line};
    include.path = resolve_include(source, include.written);
    piece->include = (int)arrlen(source->includes);
    arrput(source->includes, include);
}

static PieceKind take_directive_name(Lexer *lexer) {
    Str name = {lexer->at, 0};
    while (is_name_character(name.ptr[name.len]))
        name.len++;
    for (size_t i = 0; i < COUNT_OF(DIRECTIVES); i++) {
        if (str_is(name, DIRECTIVES[i].name)) {
            lexer->at += name.len;
            return DIRECTIVES[i].kind;
        }
    }
    return PIECE_UNKNOWN;
}

static void take_directive(Lexer *lexer) {
    lexer->at++;
    if (!lexer->source->is_properties) // where "# if you like" is a comment
        skip_blanks(lexer);
    PieceKind kind = take_directive_name(lexer);
    Piece *piece = start_piece(lexer, lexer->source->is_properties && kind > PIECE_UNDEF ? PIECE_IGNORED : kind);
    skip_blanks(lexer);
    piece->text = rest_of_line(lexer);
    if (piece->kind == PIECE_INCLUDE)
        take_include(lexer, piece);
    take_rest_of_line(lexer, piece, true);
}

static void take_code(Lexer *lexer) {
    GlslSource *source = lexer->source;
    if (!source->pieces || arrlast(source->pieces).kind != PIECE_CODE)
        start_piece(lexer, PIECE_CODE);
    take_token(lexer);
    arrlast(source->pieces).end++;
}

// A key such as `block.1` or `sun` stays as it is, though the pack has an option of that name.
static void take_property_line(Lexer *lexer) {
    Piece *piece = start_piece(lexer, PIECE_CODE);
    take_rest_of_line(lexer, piece, false);
    Token *key = &lexer->source->tokens[piece->first];
    char initial = key->symbol->text[0];
    key->painted = piece->end - piece->first > 1 && initial >= 'a' && initial <= 'z' &&
                   (key[1].symbol->text[0] == '.' || key[1].symbol->text[0] == '=');
}

static void take_pieces(Lexer *lexer) {
    bool line_start = true;
    for (skip_blanks(lexer); *lexer->at && has_room(lexer->source); skip_blanks(lexer)) {
        if (*lexer->at == '\n') {
            lexer->at++;
            line_start = lexer->spaced = true;
        } else if (*lexer->at == '#' && line_start) {
            take_directive(lexer);
        } else if (lexer->source->is_properties) {
            take_property_line(lexer);
        } else if (at_comment(lexer)) {
            Piece *piece = start_piece(lexer, PIECE_COMMENT);
            piece->text = take_comment(lexer);
        } else {
            take_code(lexer);
            line_start = false;
        }
    }
}

static GlslSource *source_create(GlslLexicon *lexicon, const char *path, Str text, bool properties) {
    GlslSource *source = MEM_NEW(GlslSource);
    source->lexicon = lexicon;
    source->is_properties = properties;
    source->path = str_copy(&source->arena, str_from(path));
    copy_clean_text(source, text.len > SOURCE_SIZE_LIMIT ? STR("") : str_without_bom(text), !properties);
    take_pieces(&(Lexer){source, source->text.ptr, .line = 1, .spaced = true});
    source->too_large = text.len > SOURCE_SIZE_LIMIT || !has_room(source);
    if (source->too_large) {
        array_clear(source->pieces);
        array_clear(source->includes);
    }
    return source;
}

GlslSource *glsl_source_create(GlslLexicon *lexicon, const char *path, Str text) {
    return source_create(lexicon, path, text, false);
}

GlslSource *source_create_properties(GlslLexicon *lexicon, const char *path, Str text) {
    return source_create(lexicon, path, text, true);
}

void glsl_source_destroy(GlslSource *source) {
    if (!source)
        return;
    arrfree(source->line_starts);
    arrfree(source->tokens);
    arrfree(source->pieces);
    arrfree(source->includes);
    arena_free(&source->arena);
    free(source);
}

const char *glsl_source_path(const GlslSource *source) {
    return source->path;
}

size_t glsl_source_token_count(const GlslSource *source) {
    return arrlenu(source->tokens) + 2 * arrlenu(source->pieces);
}

bool glsl_source_has_code(const GlslSource *source) {
    array_each (piece, source->pieces)
        if (piece->kind == PIECE_CODE)
            return true;
    return false;
}

const GlslInclude *glsl_source_includes(const GlslSource *source, size_t *count) {
    *count = arrlenu(source->includes);
    return source->includes;
}

Str source_line(const GlslSource *source, int line) {
    int count = (int)arrlen(source->line_starts);
    if (line < 1 || line > count)
        return STR("");
    size_t end = line < count ? (size_t)source->line_starts[line] : source->text.len;
    return str_trim(str_slice(source->text, source->line_starts[line - 1], end));
}
