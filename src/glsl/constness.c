// Which values are constant, and which must be.
#include "glsl/flow.h"

#include "base/array.h"

enum { CONSTANT_DEPTH_LIMIT = 500 };

// `const` belongs to a whole statement, so its variables are judged together.
bool is_constant_variable(Syntax *syntax, Declaration *variable) {
    Declaration *first = variable->sibling;
    if (!first || first->constant != ANSWER_UNKNOWN)
        return first && first->constant == ANSWER_YES;
    bool constant = first->qualifiers & QUALIFIER_CONST;
    first->constant = ANSWER_YES;
    syntax->depth++;
    for (Declaration *each = first; each && syntax->depth < CONSTANT_DEPTH_LIMIT; each = each->next)
        constant = constant && is_constant_expression(syntax, each->value);
    syntax->depth--;
    first->constant = constant ? ANSWER_YES : ANSWER_NO;
    return constant;
}

static bool is_constant_reference(Syntax *syntax, const Reference *reference) {
    Declaration *target = reference->target;
    if (reference->kind == REFERENCE_FIELD || (target && target->kind == DECLARED_STRUCT))
        return true;
    if (reference->kind == REFERENCE_CALL)
        return !target && reference->name->word->kind != WORD_LEGACY_FUNCTION;
    int end = syntax_skip_selectors(syntax, reference->at + 1);
    if (token_is(syntax, end - 1, "length") && mark_at(syntax, end) == '(')
        return true;
    if (target)
        return is_constant_variable(syntax, target);
    Str name = symbol_str(reference->name);
    return reference->name->word->kind == WORD_TYPE || str_starts(name, "gl_Max") || str_is(name, "gl_WorkGroupSize") ||
           str_is(name, "gl_VerticesIn");
}

bool is_constant_expression(Syntax *syntax, Span span) {
    for (int at = span.first; at < span.end; at++)
        if (syntax->reference_at[at] && !is_constant_reference(syntax, syntax->reference_at[at]))
            return false;
    return true;
}

// The tokens that must be constant for the sake of the one at `at`.
static Span constant_context(const Syntax *syntax, int at) {
    const Symbol *symbol = syntax->tokens[at].symbol;
    if (symbol->mark == '[')
        return syntax_inside(syntax, at);
    if (symbol->word->kind == WORD_NONE)
        return (Span){0};
    if (symbol_is(symbol, "case"))
        return (Span){at, syntax_find(syntax, (Span){at, syntax->token_count}, ":;")};
    bool takes_constants = symbol_is(symbol, "layout") ||
                           (symbol->word->kind != WORD_TYPE && symbol->word->extension) ||
                           symbol->word->offset_argument;
    return takes_constants && mark_at(syntax, at + 1) == '(' ? syntax_inside(syntax, at + 1) : (Span){0};
}

static void flag_span(const Syntax *syntax, Span span, bool *flags, Span **pending) {
    for (int at = span.first; at < span.end; at++) {
        const Declaration *target = syntax->reference_at[at] && !flags[at] ? syntax->reference_at[at]->target : NULL;
        if (target && (target->qualifiers & QUALIFIER_CONST) && !span_is_empty(target->value))
            arrput(*pending, target->value);
        flags[at] = true;
    }
}

const bool *find_structural_tokens(Syntax *syntax) {
    bool *flags = ARENA_ARRAY(syntax->arena, bool, syntax->token_count);
    Span *values = NULL;
    for (int at = 0; at < syntax->token_count; at++)
        if (!flags[at])
            flag_span(syntax, constant_context(syntax, at), flags, &values);
    while (arrlen(values) > 0) {
        Span value = arrpop(values);
        if (!flags[value.first])
            flag_span(syntax, value, flags, &values);
    }
    arrfree(values);
    return flags;
}
