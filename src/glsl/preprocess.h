// A lenient C preprocessor for GLSL and .properties files. Any number of threads may run it on the same sources.
#pragma once

#include "glsl/budget.h"
#include "glsl/name_use.h"
#include "glsl/source.h"

typedef struct {
    const GlslSource *entry;
    const GlslSource *predefined; // NULL, or #define lines that are read first
    // Gives the file of a live #include, or NULL ("include-missing", an error). It may give a file whose path differs
    // from `path` in letter case only ("include-case", a warning). NULL finds nothing.
    const GlslSource *(*open)(void *context, const char *path);
    void *context;
    GlslBudget *budget; // may be NULL. Once it is spent, the unit fails and leaves the report to the caller
} GlslPreprocessParams;

// One shader stage with its includes and macros expanded. Read-only once made.
typedef struct GlslUnit GlslUnit;

// Never NULL. If it reports an error the unit is marked as failed, and still tells what it read up to there.
GlslUnit *glsl_preprocess(const GlslPreprocessParams *params, Diags *diags);
void glsl_unit_destroy(GlslUnit *unit);

// Live text that may hold a directive for the loader.
typedef struct {
    enum {
        REMARK_COMMENT, // a whole comment with its "//" or "/*" and "*/", as written; `place` is its first line
        REMARK_CONST,   // a line of code that starts with `const`, macros expanded, up to its first ";" inclusive
    } kind;
    Str text;
    Place place;
} GlslRemark;

// In source order. Comments on the lines of preprocessor directives are left out.
const GlslRemark *glsl_unit_remarks(const GlslUnit *unit, size_t *count);

GlslNameUse glsl_unit_name_use(const GlslUnit *unit, Str name);
// Whether live code declares a uniform of this name, used or not.
bool glsl_unit_declares_uniform(const GlslUnit *unit, Str name);
// Whether every #if would have gone the same way if a macro that stands for a number had stood for this one.
bool glsl_unit_keeps_branches(const GlslUnit *unit, Str name, Str number);

typedef struct {
    Str text;         // for properties_parse
    const int *lines; // lines[n - 1] is the line of the file that line n of `text` came from
    int line_count;
    bool too_large;
} GlslProperties;

// Lines are trimmed; blank, dead, directive and comment lines are removed, so a continued list survives an #if in its
// middle. Macros are expanded, to 1 if they have no value, and all else is kept as written. Only a limit passed is
// an error. The result is in the arena.
GlslProperties glsl_preprocess_properties(const GlslSource *predefined, const char *path, Str text, Arena *arena,
                                          Diags *diags);
