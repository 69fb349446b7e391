// Tells the macros that hold a pack together from its settings, by where they are defined.
#include "glsl/pieces.h"

#include "base/array.h"

static const Piece *pieces_end(const GlslSource *source) {
    return source->pieces + arrlen(source->pieces);
}

static bool tests_macro(const GlslSource *source, const Piece *test, const Piece *define) {
    if (test->kind < PIECE_IF || test->kind > PIECE_ELIF || define->first == define->end)
        return false;
    for (int at = test->first; at < test->end; at++)
        if (source->tokens[at].symbol == source->tokens[define->first].symbol)
            return true;
    return false;
}

// "#ifndef A" or "#if !defined A", then "#define A" or "#define A 1".
static bool opens_guard(const GlslSource *source, const Piece *test) {
    const Piece *next = test + 1;
    while (next < pieces_end(source) && next->kind == PIECE_COMMENT)
        next++;
    return next < pieces_end(source) && next->kind == PIECE_DEFINE && tests_macro(source, test, next) &&
           (next->end - next->first == 1 || symbol_is(source->tokens[next->end - 1].symbol, "1"));
}

// An include guard makes only its own #define conditional.
static bool is_conditional(const GlslSource *source, const Piece *define) {
    int depth = 0, guards = 0; // of the open conditionals, and of the outer ones that are guards
    bool guard_comes_next = false;
    for (const Piece *piece = source->pieces; piece < define; piece++) {
        if (piece->kind >= PIECE_IF && piece->kind < PIECE_ELIF) {
            guard_comes_next = depth == guards && opens_guard(source, piece);
            depth++;
        } else if (piece->kind == PIECE_ENDIF && depth > 0) {
            guards -= depth == guards;
            depth--;
        } else if (piece->kind == PIECE_DEFINE && guard_comes_next) {
            guard_comes_next = false;
            guards++;
        }
    }
    return depth > guards;
}

static bool has_main(const GlslSource *source) {
    array_each (token, source->tokens)
        if (symbol_is(token->symbol, "main"))
            return true;
    return false;
}

// Just before an #include, or anywhere before one in a program that makes no use of it itself.
static bool speaks_to_an_include(const GlslSource *source, const Piece *define) {
    bool tested_here = false, code_between = false;
    array_each (piece, source->pieces)
        tested_here |= tests_macro(source, piece, define);
    const Piece *piece = define;
    for (; piece < pieces_end(source) && piece->kind != PIECE_INCLUDE; piece++)
        code_between |= piece->kind == PIECE_CODE;
    return piece < pieces_end(source) && (!code_between || (!tested_here && has_main(source)));
}

bool glsl_source_defines_plumbing(const GlslSource *source, int line) {
    array_each (piece, source->pieces)
        if (piece->line == line && piece->kind == PIECE_DEFINE)
            return is_conditional(source, piece) || speaks_to_an_include(source, piece);
    return false;
}
