// The inside of a preprocessed unit, and of a line map. Private to the glsl module.
#pragma once

#include "glsl/pieces.h"
#include "glsl/preprocess.h"
#include "glsl/program.h"

// One inclusion of a file. Visit 0 stands for generated text, and has no source.
typedef struct {
    const GlslSource *source;
    unsigned parent; // the visit whose #include this is, or 0
    int line;        // of that #include
} Visit;

typedef struct {
    unsigned visit;
    int line;
} Origin;

typedef struct {
    const Symbol *name;
    bool required;
    Origin origin;
} ExtensionRequest;

// An #if or #elif that was evaluated, with its macros expanded.
typedef struct {
    const Token *tokens;
    const Symbol *const *holders; // for each token, the macro that it came from, or NULL
    uint64_t holder_bits;         // the holder_bit() of each, to pass over a condition quickly
    int count;
    bool outcome;
} Condition;

static inline uint64_t holder_bit(const Symbol *macro) {
    return macro ? UINT64_C(1) << macro->id % 64 : 0;
}

// Added to a GlslNameUse if the conditions do not show all that a macro did in them.
enum { USE_UNTRACED = 4 };

// So many end tokens follow a unit's last, so that looking ahead needs no bounds check.
enum { END_TOKENS = 4 };

struct GlslUnit {
    GlslLexicon *lexicon;
    const GlslSource *entry;
    Arena arena;
    bool failed;
    int version; // 0 without a #version
    Origin version_origin;
    uint8_t *uses; // GlslNameUse by Symbol.id
    size_t use_count;
    int token_count;
    Token *tokens; // stb_ds arrays
    Visit *visits;
    ExtensionRequest *extensions;
    Condition *conditions;
    GlslRemark *remarks;
};

struct LineMap {
    const Visit *visits;
    const Origin *origins; // of each line of the generated text
    int line_count;
};

static inline Origin token_origin(const Token *token) {
    return (Origin){token->visit, token->line};
}

Place origin_place(const Visit *visits, Origin origin);
// Adds a diagnostic, giving it its place and, as its detail, the source line and the include chain.
void origin_report(const Visit *visits, Origin origin, Diag diag, Diags *diags);

// The same, with the message to be formatted.
void origin_vreport(const Visit *visits, Origin origin, Diag diag, Diags *diags, const char *format, va_list arguments)
    __attribute__((format(PRINTF_STYLE, 5, 0)));

// A comment, and how many tokens came before it.
typedef struct {
    GlslRemark remark;
    int position;
} PlacedComment;

// Ends the tokens, and merges the comments with the lines that start with `const`.
void unit_finish(GlslUnit *unit, const PlacedComment *comments);
