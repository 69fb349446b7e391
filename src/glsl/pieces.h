// The inside of a source: its tokens, grouped into runs of code, comments and directives. Private to the glsl module.
#pragma once

#include "glsl/token.h"

enum { SOURCE_SIZE_LIMIT = 16 << 20, SOURCE_TOKEN_LIMIT = 4 << 20, NAME_LIMIT = 1 << 20 };

typedef enum {
    PIECE_CODE,
    PIECE_COMMENT,
    PIECE_IF,
    PIECE_IFDEF,
    PIECE_IFNDEF,
    PIECE_ELIF,
    PIECE_ELSE,
    PIECE_ENDIF,
    PIECE_DEFINE,
    PIECE_UNDEF,
    PIECE_INCLUDE,
    PIECE_VERSION,
    PIECE_EXTENSION,
    PIECE_ERROR,
    PIECE_IGNORED,
    PIECE_UNKNOWN,
} PieceKind;

typedef struct {
    PieceKind kind;
    int line;
    int first, end; // its tokens; for a directive, those after its name
    int include;    // index into GlslSource.includes
    Str text;       // a comment, or what follows a directive's name
} Piece;

struct GlslSource {
    GlslLexicon *lexicon;
    Arena arena;
    const char *path;
    bool is_properties, too_large;
    Str text;         // with LF line ends, and without NUL bytes and continuations
    int *line_starts; // stb_ds arrays
    Token *tokens;
    Piece *pieces;
    GlslInclude *includes;
};

// Each line is a piece. Nothing is joined, and only directives may hold comments.
GlslSource *source_create_properties(GlslLexicon *lexicon, const char *path, Str text);
// Empty if there is no such line.
Str source_line(const GlslSource *source, int line);

static inline TokenRange piece_tokens(const GlslSource *source, const Piece *piece) {
    return source->tokens ? (TokenRange){source->tokens + piece->first, source->tokens + piece->end} : (TokenRange){0};
}
