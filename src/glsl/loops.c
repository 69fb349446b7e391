// llvmpipe runs both sides of every branch, and only masks the result. A loop, though, it leaves as soon as no pixel of
// a block is in it, unless the compiler has unrolled it. So a blur that a pack confines to a corner of the screen
// costs as if it covered all of it. Adding a uniform zero to the loop's start keeps it a loop.
#include "glsl/draft.h"

#include "base/array.h"

#define OPAQUE_ZERO "vx_zero"

static bool is_texture_call(const Reference *reference) {
    Str name = symbol_str(reference->name);
    return reference->kind == REFERENCE_CALL && !reference->target &&
           (str_starts(name, "tex") || str_starts(name, "shadow"));
}

// Directly, or one function down.
static bool samples_texture(const Syntax *syntax, const Reference *reference) {
    const Declaration *function = reference->kind == REFERENCE_CALL ? reference->target : NULL;
    for (int i = function ? function->first_reference : 0; function && i < function->end_reference; i++)
        if (is_texture_call(syntax->references[i]))
            return true;
    return is_texture_call(reference);
}

// Indexing an array of computed values at run time can take LLVM many seconds to compile.
static bool is_local_array(const Syntax *syntax, const Declaration *variable) {
    return variable && variable->kind == DECLARED_VARIABLE && !variable->global &&
           !(variable->qualifiers & QUALIFIER_CONST) && declaration_dimensions(syntax, variable) > 0;
}

static bool is_worth_keeping(const Syntax *syntax, const Guard *loop) {
    bool samples = false;
    for (int at = loop->body.first; at < loop->body.end; at++) {
        const Reference *reference = syntax->reference_at[at];
        if (reference && is_local_array(syntax, reference->target))
            return false;
        samples = samples || (reference && samples_texture(syntax, reference));
    }
    return samples;
}

static const char *spell(const Draft *draft, Span span) {
    Text text = {0};
    for (int at = span.first; at < span.end; at++) {
        const Edit *edit = draft->edits[at] ? draft->edits[at] : &(const Edit){0};
        const char *word = draft_respelling(draft, at);
        text_printf(&text, " %s%s%s", edit->before ? edit->before : "",
                    word ? word : draft->syntax.tokens[at].symbol->text, edit->after ? edit->after : "");
    }
    const char *spelled = str_copy(draft->arena, text_str(&text));
    text_free(&text);
    return spelled;
}

// llvmpipe goes through the body once more after a test at the top has failed. So "for (start; test; step) body"
// becomes "{ start; if (test) do body while (step, test); }".
static void test_at_bottom(Draft *draft, const Guard *loop, Span test, Span step) {
    const char *bottom = arena_printf(draft->arena, " while (%s,%s); }", spell(draft, step), spell(draft, test));
    draft_edit(draft, loop->condition.first - 2)->text = "";
    draft_edit(draft, loop->condition.first - 1)->text = "{";
    draft_wrap(draft, test, "if (", ")");
    for (int at = test.end; at <= step.end; at++)
        *draft_edit(draft, at) = (Edit){.text = ""};
    draft_wrap(draft, loop->body, " do ", bottom);
}

// Only for a header like "int i = start; test; step". False otherwise.
static bool keep_rolled(Draft *draft, const Guard *loop) {
    const Syntax *syntax = &draft->syntax;
    Span header = loop->condition, test = {syntax_find(syntax, header, ";") + 1, header.end};
    test.end = syntax_find(syntax, test, ";");
    Span start = {header.first + 3, syntax_find(syntax, header, ",;")}, step = {test.end + 1, header.end};
    if ((!token_is(syntax, header.first, "int") && !token_is(syntax, header.first, "float")) ||
        !token_is(syntax, header.first + 2, "=") || span_is_empty(start) || span_is_empty(test) || span_is_empty(step))
        return false;
    draft_wrap(draft, start, OPAQUE_ZERO " + (", ")");
    test_at_bottom(draft, loop, test, step);
    return true;
}

// Before GLSL 4.00, a loop may index samplers only because it is unrolled.
static bool has_sampler_array(const Syntax *syntax) {
    array_each (global, syntax->globals)
        if (is_kept_variable(*global, QUALIFIER_UNIFORM) && strstr((*global)->type->text, "sampler") &&
            declaration_dimensions(syntax, *global) > 0)
            return true;
    return false;
}

void keep_loops_rolled(Draft *draft) {
    const Syntax *syntax = &draft->syntax;
    if (!draft->params->masks_branches || draft->stage != SHADER_FRAGMENT || has_sampler_array(syntax))
        return;
    bool any = false;
    // Inner loops first, because two may end at one token.
    for (ptrdiff_t i = arrlen(syntax->guards) - 1; i >= 0; i--) {
        const Guard *loop = syntax->guards[i];
        if (is_worth_keeping(syntax, loop))
            any |= keep_rolled(draft, loop);
    }
    if (any)
        text_append(&draft->declarations, STR("uniform int " OPAQUE_ZERO ";\n"));
}
