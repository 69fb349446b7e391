// A shader in the middle of being rewritten, and the passes that work on it. Private to the glsl module.
#pragma once

#include "glsl/flow.h"
#include "glsl/rewrite.h"

// Before a pack's name that GLSL has since taken, or that must differ from another stage's.
#define RENAMED_PREFIX "vxp_"
// What a geometry shader reads gl_FrontColor and its kind from, in place of gl_in.
#define LEGACY_INPUTS "vx_in"

enum { VERSION_FLOOR = 330, OUTPUT_LIMIT = 8 };

// A change to one token. Each part may be NULL.
typedef struct {
    const char *before, *text, *after;
} Edit;

// Something that the prelude defines.
typedef struct {
    Str name;
    int arity; // -1 unless it is a function
} HostName;

typedef struct {
    const GlslRewriteParams *params;
    Arena *arena; // lasts for the rewrite
    Diags *diags;
    ShaderStage stage;
    Syntax syntax;
    bool generated;   // no author wrote it
    bool unsupported; // the driver lacks something, which has been reported
    bool told_of_version;
    bool lacks_uint_conversion;
    int report_count;
    GlslTraits *traits;

    int version;
    Edit **edits;            // by token
    const char **extensions; // stb_ds arrays
    HostName *host_names;
    Text declarations;       // go before the pack's code
    Text prologue, epilogue; // statements to run before main(), and for each vertex or fragment that it makes
} Draft;

bool draft_open(Draft *draft, const GlslUnit *unit);
void draft_close(Draft *draft);

Edit *draft_edit(Draft *draft, int at);
// What is written in place of a token; NULL if it stays.
const char *draft_respelling(const Draft *draft, int at);
void draft_drop(Draft *draft, Span span);
// Puts text around a span, outside whatever has been put there so far.
void draft_wrap(Draft *draft, Span span, const char *before, const char *after);
// Notes the prelude's names in an expression, and returns it. `arity` is -1 unless it names a function.
const char *draft_use_host(Draft *draft, const char *expression, int arity);
// `at` is a token, or -1 for the #version line.
void draft_report(Draft *draft, Severity severity, const char *id, int at, const char *format, ...)
    __attribute__((format(PRINTF_STYLE, 5, 6)));
#define draft_lint(draft, ...) draft_report((draft), SEVERITY_LINT, __VA_ARGS__)
// Whether the author's #version or an #extension asks for a feature.
bool draft_declares(const Draft *draft, int version, const char *extension);
// Turns an extension on, if the driver has it.
bool draft_enable(Draft *draft, const char *extension);

// An expression of one scalar or vector type as another, cut short or padded with zeros.
const char *convert_expression(Arena *arena, const char *expression, const Symbol *from, const Symbol *to);

static inline bool is_for_llvmpipe(const Draft *draft) {
    return str_starts(str_from(draft->params->caps->renderer), "llvmpipe");
}

static inline const char *declaration_spelling(const Declaration *declaration) {
    return declaration->spelling ? declaration->spelling : declaration->name->text;
}

// A global variable with one of these qualifiers that will be in the text.
static inline bool is_kept_variable(const Declaration *declaration, unsigned qualifiers) {
    return declaration->kind == DECLARED_VARIABLE && declaration->global && declaration->reach != REACH_NONE &&
           !declaration->omitted && (declaration->qualifiers & qualifiers);
}

static inline bool is_vector_type(const Symbol *type) {
    return type->word->kind == WORD_TYPE && type->word->columns == 1;
}

static inline const char *interpolation_name(unsigned qualifiers) {
    return qualifiers & QUALIFIER_FLAT ? "flat " : qualifiers & QUALIFIER_NOPERSPECTIVE ? "noperspective " : "";
}

// The passes, in order.
void translate_names(Draft *draft);
void translate_geometry4(Draft *draft);
void translate_outputs(Draft *draft);
void repair_syntax(Draft *draft);
void settle_undefined(Draft *draft);
void choose_features(Draft *draft);
// `drafts` are the stages of one program, in pipeline order.
void link_legacy_varyings(Draft *drafts, int count);
void link_stages(Draft *drafts, int count);
void carry_uniforms(Draft *vertex, Draft *fragment);
void keep_loops_rolled(Draft *draft);
void gather_traits(Draft *draft);
// `arena` is the program's. The uniforms in use are added to the stb_ds array.
GlslShader emit_shader(Draft *draft, Arena *arena, GlslUniform **uniforms);

// The kept global of that name and with that qualifier, or NULL.
Declaration *find_variable(const Draft *draft, const Symbol *name, unsigned qualifier);
// The index of a "[3]" that follows the token, or -1 unless it is a number below `limit`.
int literal_index(const Syntax *syntax, int at, int limit);
// Adds the uniforms that main() depends on to an stb_ds array.
void gather_uniforms(const Draft *draft, Arena *arena, GlslUniform **uniforms);
