// Reads directives out of a shader's comments and const lines.
#pragma once

#include "glsl/preprocess.h"
#include "pack/scan.h"

typedef struct {
    ConstLine line;
    Place place;
} Constant;

// Those in code and those on lines of their own in block comments, in order, as an stb_ds array. NULL has none.
Constant *unit_constants(const GlslUnit *unit);
// Reads a value such as "vec4(1.0, 0.5, 0.0, 1.0)", or a bare number if `count` is 1. The declared type must match.
bool constant_numbers(const Constant *constant, const char *type, int count, float *numbers);
bool constant_bool(const Constant *constant, bool *value);
// Reports the lint "directive-ignored".
void constant_report_ignored(const Constant *constant, const char *expected, Diags *diags);

// The last "KEYWORD:" in a unit's comments.
typedef struct {
    const char *position; // orders two in one remark; NULL if there is none
    size_t remark;
    bool well_formed; // it is all that a block comment holds
    Str value;
    Place place;
} CommentDirective;

CommentDirective unit_comment_directive(const GlslUnit *unit, const char *keyword_with_colon);
