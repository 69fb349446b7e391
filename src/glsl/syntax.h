// A shallow parse of a unit: its declarations, and what each name in reachable code refers to. Private to the module.
#pragma once

#include "glsl/constant.h"
#include "glsl/unit.h"

// Of token indices.
typedef struct {
    int first, end;
} Span;

typedef enum {
    DECLARED_VARIABLE,
    DECLARED_FUNCTION,
    DECLARED_STRUCT,
    DECLARED_BLOCK,
    DECLARED_OTHER, // "layout(...) in;", or text that makes no sense: passed on for the driver to judge
} DeclarationKind;

typedef enum {
    REACH_NONE, // left out of the text
    REACH_KEPT, // in the text, though main() does not depend on it
    REACH_USED,
} Reach;

typedef enum { ANSWER_UNKNOWN, ANSWER_YES, ANSWER_NO } Answer;

typedef struct Declaration Declaration;
struct Declaration {
    DeclarationKind kind;
    const Symbol *name, *type; // the name is NULL if it has none
    unsigned qualifiers;
    Span qualifier_tokens;
    Span type_tokens; // with any [] after the type
    Span name_tokens; // with any [] after the name
    Span value;       // an initializer or a function's body; empty if there is none
    Span tokens;      // all of a function, struct, block or other
    bool global, parameter;
    Declaration *block;   // that it is a member or the instance of
    Declaration *members; // or a function's parameters
    int member_count;
    Declaration *next;     // member, or variable in the same statement
    Declaration *sibling;  // the first variable in the same statement
    Declaration *shadowed; // the earlier declaration of its name

    Reach reach;
    bool written, compared;             // the second with == or !=
    int first_reference, end_reference; // of a global, in Syntax.references

    // For the rewriter's passes.
    const char *spelling;       // replaces the name, if set
    const char *implied_layout; // goes before its qualifiers, if set
    const char *carries;        // the uniform that this one, now an input, gets its value from
    bool omitted;               // left out of the text even if reached
    bool implicit;              // a uniform that is written first, from its name and type alone
    bool lent;                  // an input that the stage before uses as an output without declaring it
    bool has_layout_expression;
    Answer constant;
    bool evaluated;
    Constant number;
    unsigned variation;
    const char *transform;
    bool written_outside_main;
    int write_count;
    unsigned calls; // the kinds of built-in function that it calls itself
};

// A condition that decides whether a statement runs.
typedef struct Guard {
    Span condition;
    Span body; // of a `for`; empty for any other
    const struct Guard *outer;
    unsigned variation;
} Guard;

typedef enum {
    REFERENCE_VALUE, // a variable, a type or a qualifier
    REFERENCE_CALL,
    REFERENCE_DECLARATION,
    REFERENCE_FIELD, // only those that are also words of GLSL
    REFERENCE_JUMP,  // return, break, continue, discard
} ReferenceKind;

typedef struct {
    ReferenceKind kind;
    int at;
    const Symbol *name;
    Declaration *target; // NULL if built in or undeclared
    Declaration *within; // the global
    const Guard *guard;
    int arity;
    bool written;
    Span value; // what is returned, or all after the name of a statement that assigns to it; else empty
} Reference;

typedef struct {
    Declaration *value, *function; // the latest in scope
    uint64_t declared;             // for the outline: a hash of the globals of this name that have been written
} Binding;

typedef struct {
    const GlslUnit *unit;
    const Token *tokens;
    int token_count;
    Arena *arena;
    int *partners;            // for each bracket, its other half
    Reference **reference_at; // by token
    bool *is_out_argument;    // by token
    Binding *bindings;        // by Symbol.id
    size_t binding_count;
    Declaration **globals;  // stb_ds arrays; in source order
    Declaration **resolved; // every declaration in reached code
    Reference **references; // those of one global are together and in order
    Guard **guards;         // outer before inner
    int *stray_semicolons;
    int depth;
} Syntax;

// Finds the globals. Reports brackets that do not pair up, and fails.
bool syntax_parse(Syntax *syntax, const GlslUnit *unit, Arena *arena, Diags *diags);
void syntax_free(Syntax *syntax);
// Marks a global and all that it refers to, resolving the names in them.
void syntax_reach(Syntax *syntax, Declaration *root, Reach reach);
// The variables or the struct that a statement declares, as a list, moving *at to its end. NULL for other statements.
Declaration *syntax_parse_declaration(Syntax *syntax, int *at, int limit);

static inline const Symbol *syntax_symbol(const Syntax *syntax, const char *text) {
    return lexicon_intern(syntax->unit->lexicon, str_from(text));
}

static inline char mark_at(const Syntax *syntax, int at) {
    return syntax->tokens[at].symbol->mark;
}

static inline bool token_is(const Syntax *syntax, int at, const char *text) {
    return symbol_is(syntax->tokens[at].symbol, text);
}

static inline bool is_name_at(const Syntax *syntax, int at) {
    return syntax->tokens[at].symbol->kind == SYMBOL_NAME;
}

static inline bool span_is_empty(Span span) {
    return span.first >= span.end;
}

// The token after this one, or after the bracketed group that it opens.
static inline int syntax_skip(const Syntax *syntax, int at) {
    return (syntax->partners[at] > at ? syntax->partners[at] : at) + 1;
}

static inline Span syntax_inside(const Syntax *syntax, int open) {
    return (Span){open + 1, syntax->partners[open]};
}

// The first of `marks` outside brackets, or the end of the span.
int syntax_find(const Syntax *syntax, Span span, const char *marks);
// Takes the next comma-separated item off *rest.
bool syntax_next_item(const Syntax *syntax, Span *rest, Span *item);
// Empty if the call that opens at `open` has no such argument.
Span syntax_argument(const Syntax *syntax, int open, int index);
// Past the indices and fields that follow a name.
int syntax_skip_selectors(const Syntax *syntax, int at);
Declaration *syntax_main(const Syntax *syntax);

// These need the names in the tokens to be resolved.
Constant syntax_evaluate(Syntax *syntax, Span span);
int declaration_dimensions(const Syntax *syntax, const Declaration *declaration);
// The product of its array sizes: 1 if it has none, and 0 if one is not known.
int64_t declaration_element_count(Syntax *syntax, const Declaration *declaration);
// Finds a key in its layout qualifiers. *value is what follows "=".
bool declaration_layout(const Syntax *syntax, const Declaration *declaration, const char *key, Span *value);
// -1 if the key is absent or its value unknown.
int declaration_layout_number(Syntax *syntax, const Declaration *declaration, const char *key);
