// Where tokens end, and the table that interns them.
#include "glsl/token.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { ROOT_BITS = 14 };

// A hash trie that only grows, so threads share it without a lock.
struct GlslLexicon {
    _Atomic(Symbol *) roots[1 << ROOT_BITS];
    atomic_uint name_count;
};

static bool starts_number(const char *text) {
    return is_digit(text[0]) || (text[0] == '.' && is_digit(text[1]));
}

static size_t number_length(const char *text) {
    bool hexadecimal = text[0] == '0' && (text[1] | 0x20) == 'x';
    size_t n = 1;
    while (is_name_character(text[n]) || text[n] == '.' ||
           ((text[n] == '+' || text[n] == '-') && (text[n - 1] | 0x20) == 'e' && !hexadecimal))
        n++;
    return n;
}

static size_t punctuator_length(const char *text) {
    char first = text[0];
    if (text[1] == '=')
        return strchr("+-*/%<>=!&|^", first) ? 2 : 1;
    if (text[1] != first)
        return 1;
    if (first == '<' || first == '>')
        return text[2] == '=' ? 3 : 2;
    if (first == '.')
        return text[2] == '.' ? 3 : 1;
    return strchr("+-&|^#", first) ? 2 : 1;
}

size_t token_length(const char *text) {
    if (starts_number(text))
        return number_length(text);
    size_t n = 0;
    while (is_name_character(text[n]))
        n++;
    return n ? n : punctuator_length(text);
}

bool characters_join(char left, char right) {
    if (is_name_character(left))
        return is_name_character(right);
    return (right == left || right == '=' || right == '*') && left && strchr("+-*/%<>=!&|^", left);
}

void tokens_spell(TokenRange range, Text *out) {
    for (const Token *token = range.first; token < range.end; token++) {
        if (token > range.first && (token->spaced || characters_join(out->ptr[out->len - 1], token->symbol->text[0])))
            text_append_char(out, ' ');
        text_append(out, symbol_str(token->symbol));
    }
}

static Symbol *symbol_create(GlslLexicon *lexicon, Str text) {
    Symbol *symbol = mem_alloc(1, sizeof(Symbol) + text.len + 1);
    symbol->word = &WORD_OF_NOTHING;
    symbol->length = (uint32_t)text.len;
    if (text.len == 0)
        return symbol;
    memcpy(symbol->text, text.ptr, text.len);
    if (starts_number(symbol->text)) {
        symbol->kind = SYMBOL_NUMBER;
    } else if (is_name_character(text.ptr[0])) {
        symbol->kind = SYMBOL_NAME;
        symbol->id = atomic_fetch_add(&lexicon->name_count, 1);
    } else {
        symbol->kind = SYMBOL_PUNCTUATOR;
        symbol->mark = text.len == 1 ? text.ptr[0] : 0;
    }
    return symbol;
}

static Symbol *intern(GlslLexicon *lexicon, Str text) {
    uint64_t hash = text.len;
    for (size_t i = 0; i < text.len; i++)
        hash = (hash ^ (hash >> 32) ^ (uint8_t)text.ptr[i]) * UINT64_C(0x9e3779b97f4a7c15);
    _Atomic(Symbol *) *link = &lexicon->roots[hash >> (64 - ROOT_BITS)];
    for (hash <<= ROOT_BITS;; hash <<= 2) {
        Symbol *symbol = atomic_load_explicit(link, memory_order_acquire);
        if (!symbol) {
            Symbol *fresh = symbol_create(lexicon, text);
            if (atomic_compare_exchange_strong(link, &symbol, fresh))
                return fresh;
            free(fresh);
        }
        if (str_equal(symbol_str(symbol), text))
            return symbol;
        link = &symbol->children[hash >> 62];
    }
}

const Symbol *lexicon_intern(GlslLexicon *lexicon, Str text) {
    return intern(lexicon, text);
}

size_t lexicon_name_count(const GlslLexicon *lexicon) {
    return atomic_load(&lexicon->name_count);
}

GlslLexicon *glsl_lexicon_create(void) {
    GlslLexicon *lexicon = MEM_NEW(GlslLexicon);
    atomic_store(&lexicon->name_count, 1); // id 0 is that of everything that is not a name
    size_t count;
    const Word *words = word_table(&count);
    for (const Word *word = words; word < words + count; word++)
        for (Str rest = str_from(word->names), name; str_next_word(&rest, &name);)
            intern(lexicon, name)->word = word;
    return lexicon;
}

static void symbol_destroy(Symbol *symbol) {
    if (!symbol)
        return;
    for (size_t i = 0; i < COUNT_OF(symbol->children); i++)
        symbol_destroy(symbol->children[i]);
    free(symbol);
}

void glsl_lexicon_destroy(GlslLexicon *lexicon) {
    if (!lexicon)
        return;
    for (size_t i = 0; i < COUNT_OF(lexicon->roots); i++)
        symbol_destroy(lexicon->roots[i]);
    free(lexicon);
}
