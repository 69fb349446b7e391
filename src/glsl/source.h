// Files cut into tokens once, to be shared by every program and thread that includes them.
#pragma once

#include "base/diag.h"

// The interned spellings of all tokens. Thread-safe. Sources that are used together must share one.
typedef struct GlslLexicon GlslLexicon;

GlslLexicon *glsl_lexicon_create(void);
void glsl_lexicon_destroy(GlslLexicon *lexicon);

// Read-only once made. It must outlive the units and programs made from it, and the lexicon must outlive it.
typedef struct GlslSource GlslSource;

// Copies both strings and never fails: faults are reported when the preprocessor reaches them.
// `path` is relative to the pack's root: "shaders/lib/fog.glsl".
GlslSource *glsl_source_create(GlslLexicon *lexicon, const char *path, Str text);
void glsl_source_destroy(GlslSource *source);

const char *glsl_source_path(const GlslSource *source);
// A measure of its memory: comments and directives count too.
size_t glsl_source_token_count(const GlslSource *source);

// Whether it holds anything but comments and directives.
bool glsl_source_has_code(const GlslSource *source);

// Whether the #define on a line looks like the pack's own plumbing rather than a setting: it guards its file against a
// second inclusion, follows from an #if, or is there for a file that is included after it.
bool glsl_source_defines_plumbing(const GlslSource *source, int line);

typedef struct {
    const char *written; // between the quotes
    const char *path;    // from the pack's root, where "/" means "shaders/"; NULL if it leads out of the pack
    int line;
} GlslInclude;

// Every #include outside a comment, those in dead branches too.
const GlslInclude *glsl_source_includes(const GlslSource *source, size_t *count);
