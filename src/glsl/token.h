// Tokens and their interned spellings. Private to the glsl module.
#pragma once

#include "glsl/source.h"
#include "glsl/words.h"

typedef enum { SYMBOL_END, SYMBOL_NAME, SYMBOL_NUMBER, SYMBOL_PUNCTUATOR } SymbolKind;

// One per spelling, so symbols compare by address.
typedef struct Symbol {
    _Atomic(struct Symbol *) children[4];
    const Word *word; // what GLSL means by it; never NULL
    uint32_t id;      // dense among names, for tables. Depends on thread order, so it must reach no output
    uint32_t length;
    SymbolKind kind;
    char mark; // the character of a one-character punctuator, else 0
    char text[];
} Symbol;

typedef struct {
    const Symbol *symbol;
    int line;
    unsigned visit : 24;  // which inclusion of which file; set by the preprocessor
    unsigned spaced : 1;  // white space comes before it
    unsigned painted : 1; // never expanded: it named a macro inside that macro's own expansion, or starts a key
} Token;

typedef struct {
    const Token *first, *end;
} TokenRange;

const Symbol *lexicon_intern(GlslLexicon *lexicon, Str text);
// Above the id of every name so far.
size_t lexicon_name_count(const GlslLexicon *lexicon);

// The length of the token that starts a non-empty, NUL-terminated text.
size_t token_length(const char *text);
// Appends the tokens as they would be written.
void tokens_spell(TokenRange range, Text *out);
// Whether two tokens that start and end with these characters would run together.
bool characters_join(char left, char right);

static inline Str symbol_str(const Symbol *symbol) {
    return (Str){symbol->text, symbol->length};
}

static inline bool symbol_is(const Symbol *symbol, const char *text) {
    return str_is(symbol_str(symbol), text);
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_name_character(char c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || is_digit(c) || c == '_';
}
