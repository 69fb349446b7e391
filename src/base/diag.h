// Faults are collected, not printed: only the command line shows them and exits.
#pragma once

#include "base/str.h"

// How an operation ended. The values are the program's exit codes.
typedef enum {
    STATUS_OK = 0,
    STATUS_DIFFERENT = 1,   // pictures differ, a baseline is missing, or a NaN was found
    STATUS_BAD_INPUT = 2,   // bad usage, or a file that cannot be read
    STATUS_PACK_FAULT = 3,  // the pack does not build
    STATUS_UNSUPPORTED = 4, // no OpenGL, or the driver lacks something
} Status;

typedef enum {
    SEVERITY_LINT, // harmless when drawing: `check` shows it as a warning, other commands leave it out
    SEVERITY_WARNING,
    SEVERITY_ERROR,
} Severity;

typedef struct {
    const char *file; // NULL when no file is to blame; relative to the pack's root for a pack's files
    int line;         // from 1; 0 for the whole file
} Place;

#define NOWHERE ((Place){0})
#define IN_FILE(path) ((Place){.file = (path)})

typedef struct {
    Severity severity;
    const char *id; // stable kebab-case name; tests check this, not the wording
    Place place;
    const char *message;
    const char *detail; // NULL, or whole lines to show below: the source line, the include chain
} Diag;

// With its strings in the arena.
Diag diag_copy(const Diag *diag, Arena *arena);

// Thread-safe. Copies its strings, and drops a report that equals an earlier one.
typedef struct Diags Diags;

Diags *diags_create(void);
void diags_destroy(Diags *diags);
void diags_clear(Diags *diags);

void diags_add(Diags *diags, const Diag *diag);
void diags_add_all(Diags *diags, Diags *from);
void diag_report(Diags *diags, Severity severity, const char *id, Place place, const char *format, ...)
    __attribute__((format(PRINTF_STYLE, 5, 6)));
#define diag_error(diags, ...) diag_report((diags), SEVERITY_ERROR, __VA_ARGS__)
#define diag_warning(diags, ...) diag_report((diags), SEVERITY_WARNING, __VA_ARGS__)
#define diag_lint(diags, ...) diag_report((diags), SEVERITY_LINT, __VA_ARGS__)

size_t diags_count(Diags *diags);
// Valid until the list is cleared.
const Diag *diags_at(Diags *diags, size_t index);
// The first with this id, or NULL.
const Diag *diags_find(Diags *diags, const char *id);
const Diag *diags_first_error(Diags *diags);

// "warning" or "error".
const char *severity_name(Severity severity);
// Appends "file:line: error: message" and the detail, ending in a newline.
void diag_format(const Diag *diag, Text *out);
