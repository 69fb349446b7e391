// What the rewriter knows about GLSL's own names. Private to the glsl module.
#pragma once

#include "base/str.h"

typedef enum {
    WORD_NONE,
    WORD_KEYWORD, // starts a statement, or is a literal
    WORD_QUALIFIER,
    WORD_TYPE,
    WORD_RESERVED,        // means nothing, yet may not be a name
    WORD_FUNCTION,        // built in since 1.30 or later
    WORD_VARIABLE,        // likewise
    WORD_LEGACY_FUNCTION, // `modern` is its name in a core profile
    WORD_HOST_VALUE,      // fixed-function state or a vertex input; `modern` is an expression of `type`
    WORD_LEGACY_VARYING,  // `modern` is the name of a varying of `type`
    WORD_GEOMETRY_INPUT,  // an array by vertex; `modern` is the built-in output that it holds
    WORD_LEGACY_OUTPUT,   // gl_FragColor and gl_FragData
} WordKind;

typedef enum {
    QUALIFIER_LAYOUT = 1 << 0,
    QUALIFIER_INVARIANT = 1 << 1,
    QUALIFIER_FLAT = 1 << 2,
    QUALIFIER_NOPERSPECTIVE = 1 << 3,
    QUALIFIER_SMOOTH = 1 << 4,
    QUALIFIER_AUXILIARY = 1 << 5,
    QUALIFIER_MEMORY = 1 << 6,
    QUALIFIER_CONST = 1 << 7,
    QUALIFIER_IN = 1 << 8,
    QUALIFIER_OUT = 1 << 9,
    QUALIFIER_VARYING = 1 << 10,
    QUALIFIER_UNIFORM = 1 << 11,
    QUALIFIER_BUFFER = 1 << 12,
    QUALIFIER_SHARED = 1 << 13,
    QUALIFIER_PRECISION = 1 << 14,
    QUALIFIERS_INTERPOLATION = QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE | QUALIFIER_SMOOTH,
    QUALIFIERS_VARYING = QUALIFIER_IN | QUALIFIER_OUT | QUALIFIER_VARYING,
} Qualifier;

typedef enum { SCALAR_NONE, SCALAR_FLOAT, SCALAR_INT, SCALAR_UINT, SCALAR_BOOL } Scalar;

typedef struct {
    const char *names; // separated by spaces
    WordKind kind;
    int version;                 // the GLSL version that brought it; 0 for 1.20 or earlier
    const char *extension;       // what brings it to an earlier version
    const char *other_extension; // which brings only the forms with one or two arguments
    const char *modern, *type;
    unsigned bits; // a Qualifier
    Scalar scalar; // of a type; none for void and opaque types
    int rows, columns;
    int offset_argument; // of a texture function, from 1: the one that must be constant
    bool stores;         // a function with side effects
    bool per_vertex;     // a host value that is an attribute, not a uniform
} Word;

// A version that no driver has: only the extension brings the word.
enum { VERSION_NEVER = 999 };

extern const Word WORD_OF_NOTHING;

const Word *word_table(size_t *count);
